import { defineConfig } from '@playwright/test';
import tests from '../../playwright.config.ts';

export default defineConfig({
  ...tests,
  testDir: '.',
  testIgnore: [],
  // A run empties its folder, and this one may go on beside the others.
  outputDir: `../../${tests.outputDir}-shipped`,
  timeout: 600_000,
});
