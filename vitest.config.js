import { defineConfig } from 'vitest/config';

/** These replace a module, and so need a fresh process. All the rest share theirs, and import the game only once. */
const ALONE = ['src/files/saves/{saves,slots}.test.ts'];

// Node warns on standard error when it meets this beside FORCE_COLOR.
delete process.env.NO_COLOR;

export default defineConfig({
  test: {
    // Whole runs and real terminals take longer than the default on a slow machine.
    testTimeout: 120_000,
    // Vitest leaves a core idle by default, which on two cores doubles the time.
    maxWorkers: '100%',
    env: { FORCE_COLOR: '3', COLORTERM: 'truecolor' },
    projects: [
      {
        extends: true,
        test: { name: 'game', include: ['{src,test}/**/*.test.{ts,tsx}'], exclude: ALONE, isolate: false },
      },
      { extends: true, test: { name: 'alone', include: ALONE } },
    ],
  },
});
