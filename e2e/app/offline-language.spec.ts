import type { Page } from '@playwright/test';
import { createAccount } from './support/accounts.ts';
import { expect } from './support/fixtures.ts';
import { install, test } from './support/installed.ts';
import { MONDAY, recordDay, storedMarks, trackerOn } from './support/tracker.ts';
import { switchTo, wordsIn } from './support/words.ts';

const pt = wordsIn('pt-BR');

/** The pages that the worker holds, and the folders of its scripts. */
const held = (page: Page) =>
  page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = (await Promise.all(stores.map((store) => store.keys()))).flat();
    const paths = requests.map(({ url }) => new URL(url).pathname);
    const own = paths.flatMap((path) => /^.*\.html$|^\/assets.*\/(?=.*\.js$)/.exec(path) ?? []);
    return [...new Set(own)].sort();
  });

test('an installed app swaps its language whole, keeps its waiting marks, and opens offline in it', async ({
  demo,
  link,
  launch,
}) => {
  const member = await createAccount(demo);
  await recordDay(member, MONDAY, 'w');
  let page = await launch();
  await install(page, member);
  expect(await held(page)).toEqual(['/assets/', '/index.html']);
  const other = await page.context().newPage();
  await other.goto('/history');
  await other.getByRole('heading', { level: 1 }).click();
  await other.waitForFunction(() =>
    performance.getEntriesByType('resource').some(({ name }) => name.includes('/install-')),
  );

  await page.route('**/tracker/changes', (route) => route.abort());
  await trackerOn(page).press('Lost Trade');
  await expect(trackerOn(page).button('1 waiting')).toBeVisible();
  await switchTo(page, 'pt-BR');
  await expect(page.locator('[data-slot=next-stake]')).toContainText('15,75');
  expect(await held(page)).toEqual(['/assets/pt-BR/', '/index.pt-BR.html']);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBeNull();
  await expect(trackerOn(other).button('Update')).toBeHidden();

  link.state = 'down';
  page = await launch();
  await page.goto(`/dashboard?date=${MONDAY}`);
  await trackerOn(page).press(pt('kit.day:complete'));
  await page.getByRole('link', { name: pt('web.frame:history'), exact: true }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(pt('web.history:title'));

  link.state = 'up';
  await page.reload();
  await expect.poll(() => storedMarks(member)).toBe('wlw');
});
