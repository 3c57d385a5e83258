import { defineConfig } from 'vitest/config';
import { findChromium } from './test/support/chromium.ts';

// Without a browser, stop with one message before every file fails in turn.
findChromium();

export default defineConfig({
  test: {
    include: ['test/browser/**/*.test.ts'],
    // Chromium and the server already fill a small machine.
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 20 } },
  },
});
