import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BrowserContext, Page } from '@playwright/test';
import { holdToken, type Account } from './accounts.ts';
import { test as base } from './fixtures.ts';
import { linkTo } from './link.ts';
import { trackerOn } from './tracker.ts';

interface Fixtures {
  link: Awaited<ReturnType<typeof linkTo>>;
  /** Quits the browser if it is running, and starts it again with the same profile. */
  launch: () => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  link: async ({ demo }, provide) => {
    const link = await linkTo(demo.url);
    await provide(link);
    link.close();
  },
  launch: async ({ playwright, launchOptions, link }, provide) => {
    const profile = await mkdtemp(join(tmpdir(), 'tracker-profile-'));
    let browser: BrowserContext | undefined;
    await provide(async () => {
      await browser?.close();
      browser = await playwright.chromium.launchPersistentContext(profile, {
        ...launchOptions,
        baseURL: link.url,
        serviceWorkers: 'allow',
      });
      return browser.newPage();
    });
    await browser?.close();
    await rm(profile, { recursive: true });
  },
});

export async function install(page: Page, account: Account) {
  await holdToken(page, account);
  await trackerOn(page).open();
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
}
