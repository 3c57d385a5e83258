import { defineConfig } from 'vitest/config';

const COVERED = ['core', 'games/*/{rules,bot,coach}', 'games/*/{sim,net}', 'match', 'storage'].map(
  (folder) => `src/${folder}/**/*.ts`,
);
const FLOOR = { lines: 90, branches: 90, functions: 90, statements: 90 };

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/browser/**', 'test/engines/**', 'test/storage/postgres/**'],
    // By default one core is left free, which on a machine with two is half of it.
    maxWorkers: '100%',
    // No test waits for time to pass, so these only catch a hang, even on a busy machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    coverage: {
      provider: 'v8',
      include: COVERED,
      // It needs a database, and `npm run test:postgres` holds it to the same floor.
      exclude: ['src/storage/postgres/**'],
      reporter: ['text', 'html'],
      // Each folder must reach it alone, so that a well-tested one cannot carry another.
      thresholds: Object.fromEntries(COVERED.map((files) => [files, FLOOR])),
    },
  },
});
