import { fileURLToPath } from 'node:url';
import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import type { UserWorkspaceConfig } from 'vitest/config';
import { findChromium } from '../scripts/chromium.mjs';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Runs every story's play function, then axe, in Chromium in one theme. */
export function storyProject(theme: 'light' | 'dark'): UserWorkspaceConfig {
  return {
    plugins: [
      storybookTest({ configDir: here('.'), initialGlobals: { theme } }),
      // The plugin gives both themes one cache, which they would rewrite under each other.
      {
        name: 'cache-per-theme',
        config: () => ({ cacheDir: here(`../node_modules/.cache/stories-${theme}`) }),
      },
    ],
    test: {
      name: `stories-${theme}`,
      testTimeout: 60_000,
      // One page at a time, after the other projects: focus and timers suffer on a crowded machine.
      sequence: { groupOrder: theme === 'light' ? 10 : 11 },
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
  };
}
