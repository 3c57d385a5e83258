import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/storage/postgres/**/*.test.ts'],
    globalSetup: 'test/storage/postgres/setup.ts',
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    coverage: {
      provider: 'v8',
      include: ['src/storage/postgres/**/*.ts'],
      reporter: ['text'],
      reportsDirectory: 'coverage/postgres',
      thresholds: { lines: 90, branches: 90, functions: 90, statements: 90 },
    },
  },
});
