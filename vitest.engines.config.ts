import { defineConfig } from 'vitest/config';
import { findPrograms } from './test/engines/programs.ts';

// Without the browsers, stop with one message before every file fails in turn.
findPrograms();

export default defineConfig({
  test: {
    include: ['test/engines/**/*.test.ts'],
    // A browser and the server already fill a small machine.
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 20 } },
  },
});
