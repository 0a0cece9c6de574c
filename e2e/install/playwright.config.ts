import { defineConfig } from '@playwright/test';
import { findChromium } from '../../scripts/chromium.mjs';

export default defineConfig({
  testMatch: '*.installed.ts',
  outputDir: '../../test-results/install',
  fullyParallel: true,
  workers: Number(process.env.TEST_WORKERS ?? 2),
  timeout: 1_800_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
  use: { launchOptions: { executablePath: findChromium(), args: ['--disable-quic'] } },
});
