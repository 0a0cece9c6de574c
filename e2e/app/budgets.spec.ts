import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';
import { MONDAY, recordDay } from './support/tracker.ts';
import { LOCALES } from './support/words.ts';

/** The gzipped bytes of script asked for before `selector` is drawn. What comes later did not hold it up. */
async function scriptToShow(page: Page, address: string, selector: string) {
  await page.addInitScript((awaited) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(awaited)) return;
      observer.disconnect();
      performance.mark('drawn');
    }).observe(document, { childList: true, subtree: true });
  }, selector);
  await page.goto(address);
  await page.locator(selector).waitFor();
  await page.locator('[data-slot=language-switch]').waitFor();
  const needed = await page.evaluate(() => {
    const drawn = performance.getEntriesByName('drawn')[0]!.startTime;
    return performance
      .getEntriesByType('resource')
      .filter(({ name, startTime }) => name.endsWith('.js') && startTime < drawn)
      .map(({ name }) => name);
  });
  const bodies = await Promise.all(needed.map(async (url) => (await page.request.get(url)).body()));
  const size = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  test.info().annotations.push({ type: 'bytes', description: String(size) });
  expect(size).toBeGreaterThan(50_000);
  return size;
}

test("the tracker's page names its scripts, so none waits for the first to run", async ({
  page,
  member,
}) => {
  await recordDay(member, MONDAY, 'wl');
  const reply = await page.goto(`/dashboard?date=${MONDAY}`);
  expect(await reply!.text()).toMatch(/<link rel="modulepreload"[^>]*tracker-page-/);
  expect(await reply!.text()).not.toContain('home-page-');
});

for (const { code } of LOCALES) {
  test.describe(`in ${code}`, () => {
    test.use({ locale: code });

    test('the home page shows within 125 kB of gzipped script', async ({ page }) => {
      expect(await scriptToShow(page, '/', '[data-slot=session-strip]')).toBeLessThan(125_000);
      await expect(page.locator('html')).toHaveAttribute('lang', code);
    });

    test('the next stake shows within 210 kB of gzipped script', async ({ page, member }) => {
      await recordDay(member, MONDAY, 'wl');
      const size = await scriptToShow(page, `/dashboard?date=${MONDAY}`, '[data-slot=next-stake]');
      expect(size).toBeLessThan(210_000);
      await expect(page.locator('html')).toHaveAttribute('lang', code);
    });
  });
}
