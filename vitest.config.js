import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.{ts,tsx}'],
    globalSetup: 'tests/support/setup.ts',
    alias: { './password-cost.ts': fileURLToPath(new URL('tests/support/password-cost.ts', import.meta.url)) },
    maxWorkers: '100%',
    // The source keeps no module state, so test files can share what is loaded.
    isolate: false,
    experimental: { fsModuleCache: true },
    testTimeout: 180_000,
    hookTimeout: 60_000,
  },
});
