import { fileURLToPath } from 'node:url';
import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defineProject } from 'vitest/config';
import { findChromium } from '../scripts/chromium.mjs';

/**
 * Runs play functions, then axe, with no build: for `npm run check`. CI plays the built Storybook
 * instead, in `e2e/visual`.
 */
export default defineProject({
  plugins: [storybookTest({ configDir: fileURLToPath(new URL('.', import.meta.url)) })],
  test: {
    name: 'stories-light',
    testTimeout: 60_000,
    // One page at a time, after the other projects: focus and timers suffer on a crowded machine.
    sequence: { groupOrder: 10 },
    fileParallelism: false,
    isolate: false,
    browser: {
      enabled: true,
      headless: true,
      connectTimeout: 180_000,
      provider: playwright({
        launchOptions: { executablePath: findChromium(), args: ['--disable-gpu'] },
      }),
      instances: [{ browser: 'chromium' }],
    },
  },
});
