import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.{ts,tsx}', 'test/**/*.test.{ts,tsx}'],
    // Whole runs and real terminals take longer than the default on a slow machine.
    testTimeout: 120_000,
    // Vitest leaves a core idle by default, which on two cores doubles the time.
    maxWorkers: '100%',
    env: { FORCE_COLOR: '3', COLORTERM: 'truecolor' },
  },
});
