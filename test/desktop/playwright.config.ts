import { defineConfig } from '@playwright/test';

export default defineConfig({
  testMatch: '*.spec.ts',
  globalSetup: './setup.ts',
  // The root one maps the database module to its types, and Playwright would try to run those.
  tsconfig: './tsconfig.json',
  // A folder of its own, so that two runs in one checkout do not empty each other's.
  outputDir: `../../test-results/${(process.env.DESKTOP_RUN ??= String(process.pid))}`,
  workers: 1,
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  // Limits that catch a hang. No test measures speed.
  timeout: 600_000,
  expect: { timeout: 30_000 },
});
