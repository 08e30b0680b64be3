import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.{ts,tsx}'],
    globalSetup: 'tests/support/setup.ts',
    maxWorkers: '100%',
    // The source keeps no module state, so test files can share what is loaded.
    isolate: false,
    testTimeout: 180_000,
    hookTimeout: 60_000,
  },
});
