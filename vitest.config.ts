import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/desktop/**', 'test/package/**', 'test/peers/**'],
    env: { ORT_DISABLE_TELEMETRY: '1' },
    // Limits that catch a hang. No test measures speed.
    testTimeout: 300_000,
    hookTimeout: 600_000,
  },
});
