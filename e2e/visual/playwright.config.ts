import { defineConfig } from '@playwright/test';
import { findChromium } from '../../scripts/chromium.mjs';

export default defineConfig({
  testMatch: '*.visual.ts',
  globalSetup: './serve-storybook.ts',
  outputDir: '../../test-results/visual',
  snapshotPathTemplate: '{testDir}/baselines/{arg}{ext}',
  updateSnapshots: 'none',
  workers: 1,
  timeout: 120_000,
  reporter: 'dot',
  expect: {
    timeout: 20_000,
    // The default threshold of 0.2 would pass a visibly different colour. The few pixels allowed are
    // for the edges of glyphs, which shift between Chromium releases.
    toHaveScreenshot: { threshold: 0.02, maxDiffPixels: 24 },
  },
  use: {
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: {
      executablePath: findChromium(),
      // Takes the machine's own graphics, font and colour settings out of the picture.
      args: [
        '--disable-gpu',
        '--font-render-hinting=none',
        '--disable-lcd-text',
        '--force-color-profile=srgb',
      ],
    },
  },
});
