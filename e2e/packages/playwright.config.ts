import { defineConfig } from '@playwright/test';
import { findChromium } from '../../scripts/chromium.mjs';

export default defineConfig({
  testMatch: '*.packed.ts',
  globalSetup: './install-tarballs.ts',
  outputDir: '../../test-results/packages',
  snapshotPathTemplate: '{testDir}/exports/{arg}{ext}',
  updateSnapshots: 'none',
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: { launchOptions: { executablePath: findChromium() } },
});
