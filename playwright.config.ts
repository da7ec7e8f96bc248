import { defineConfig } from '@playwright/test';
import { folders } from './scripts/setup/project.mjs';

export default defineConfig({
  testDir: 'e2e',
  // Those build and install the package first; `npm run test:shipped` runs them.
  testIgnore: 'shipped/**',
  outputDir: folders.results,
  // Windows on one display would take the pointer and the focus from each other.
  workers: 1,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
});
