import type { Page } from '@playwright/test';
import { localDate } from '../../packages/tracker-kit/src/index.ts';
import { createAccount, holdToken, type Account } from './support/accounts.ts';
import { adminOf, submitDialog } from './support/console.ts';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  FAILED_REQUEST,
} from './support/fixtures.ts';
import { testAlone as test } from './support/own-demo.ts';
import { recordDay, storedDay, trackerOn } from './support/tracker.ts';

const TERMS = {
  asset: 'NZD/SEK',
  otc: true,
  direction: 'up',
  expiry_seconds: 60,
  gales: 1,
  payout: '92',
};
const publish = (admin: Account, id: string, changes = {}) =>
  admin.call('POST /admin/signals', { id, ...TERMS, ...changes });
const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

test.use({ actionTimeout: 15_000 });

test('a signal reaches every tab over one stream, moves no button, and fills in its marks', async ({
  page,
  context,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  const [member, admin] = [await createAccount(site), await adminOf(site)];
  // The countdown must follow the server, on a device whose clock is five minutes behind it.
  await site.wait(300_000);
  await recordDay(member, localDate());
  await holdToken(page, member);
  const streams: (string | undefined)[] = [];
  context.on('request', (request) => {
    if (request.url().endsWith('/signals/stream')) streams.push(request.headers()['last-event-id']);
  });
  await page.setViewportSize({ width: 360, height: 400 });
  const tracker = trackerOn(page);
  const strip = region(page, 'Live signal');
  await page.goto('/dashboard');
  await expect(strip).toContainText('No signal right now');
  const before = await tracker.button('Mark Complete').boundingBox();
  const other = await context.newPage();
  await other.goto('/signals');
  await expect(region(other, 'Live')).toContainText('No signal is live.');

  await publish(admin, 'first');
  await expect(strip).toContainText('NZD/SEK OTC');
  await expect(strip.getByRole('timer')).toHaveText(/^(1:0[01]|0:5\d) left$/);
  await expect(region(other, 'Live')).toContainText('NZD/SEK OTC');
  expect(streams).toHaveLength(1);
  expect(await tracker.button('Mark Complete').boundingBox()).toEqual(before);
  const bar = (await page.getByRole('navigation', { name: 'Main pages' }).boundingBox())!;
  const undo = (await tracker.button('Undo').boundingBox())!;
  expect(undo.y + undo.height).toBeLessThanOrEqual(bar.y);
  await expectAccessible(page);

  await tracker.press('Lost Trade');
  await expect(strip).toContainText('Gale 1');
  await tracker.press('Mark Complete');
  await expect(strip).toContainText('No signal right now');
  await tracker.press('Mark Complete');
  const onSignal = {
    asset: 'NZD/SEK OTC',
    direction: 'up',
    broker_percent: '92.00',
    signal_id: 'first',
  };
  await expect
    .poll(async () => (await storedDay(member, localDate())).marks)
    .toMatchObject([onSignal, onSignal, { broker_percent: '80.00' }]);
  expect((await storedDay(member, localDate())).marks[2]).not.toHaveProperty('signal_id');

  await test.step('the other tab takes the stream over, and resumes it after a drop', async () => {
    await page.close();
    await expect.poll(() => streams.length).toBe(2);
    await context.setOffline(true);
    await expect(other.getByText('Signals are offline')).toBeVisible();
    await publish(admin, 'second', { asset: 'CHF/NOK' });
    await context.setOffline(false);
    await expect(region(other, 'Live')).toContainText('CHF/NOK');
    expect(streams.at(-1)).toBe(streams[1]);
  });

  await test.step("the member's own result and replay follow from the record", async () => {
    await site.wait(125_000);
    await admin.call('POST /admin/signals/result', { id: 'first', attempts: ['loss', 'win'] });
    await other.getByRole('radio', { name: 'My results' }).click();
    const row = region(other, 'Signal by signal')
      .getByRole('listitem')
      .filter({ hasText: 'NZD/SEK' });
    await expect(row).toContainText(/You: Won at gale 1.*\+\$7\.49/);
    await expect(trackerOn(other).figure('You and the signals', 'Off-signal trades')).toHaveText(
      '+$5.60',
    );
    await other.getByRole('radio', { name: 'Replay' }).click();
    await expect(region(other, 'How the days went')).toContainText('From $1,000.00');
    await expectAccessible(other);
  });
});

test('the desk publishes once in three taps, mends a list, and the public record shows it all', async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  const admin = await adminOf(site);
  await admin.call('PUT /admin/signals/settings', { zone: '+00:00' });
  await publish(admin, 'earlier');
  const own = async () =>
    (await admin.call('GET /signals')).data.filter(
      ({ is_example }: { is_example: boolean }) => !is_example,
    );
  await holdToken(page, admin);
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/admin/signals');
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const rowOf = (list: string, text: string) =>
    region(page, list).getByRole('listitem').filter({ hasText: text });

  await test.step('a lost reply and a double tap publish once', async () => {
    await button('NZD/SEK OTC').click();
    await page.getByRole('radio', { name: 'Down' }).click();
    await page.route('**/api/admin/signals', async (route) => {
      await route.fetch();
      await route.abort();
    });
    await button('Publish NZD/SEK OTC Down').dblclick();
    await expect(page.getByText('No reply came, so it may have been published')).toBeVisible();
    await page.unroute('**/api/admin/signals');
    await page.getByRole('button', { name: /^Publish/ }).click();
    await expect(button('Publish')).toBeVisible();
    expect(await own()).toMatchObject([
      { ...TERMS, direction: 'down', payout: '92.00' },
      { id: 'earlier' },
    ]);
  });

  await test.step('a list is seen as it was read, mended and scheduled', async () => {
    await page.getByRole('radio', { name: 'Paste a list' }).click();
    await page
      .getByLabel('Message or list')
      .fill('Amanhã, UTC+0\nM5;USDTRY;16:45;CALL\nUSDZAR 17:25 PUT\nM1;NZDCHF;24:70;CALL');
    await expect(page.getByText('1 is ready, and 2 are held back.')).toBeVisible();
    await button('Mend').first().click();
    await trackerOn(page).choose('Expiry', '2 min');
    await button('Use this').click();
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    await button('Schedule 2 signals').click();
    await expect(rowOf('Coming', 'USD/ZAR')).toContainText('M2');
    await expect(page.getByRole('list', { name: 'As it was read' })).toHaveText(
      /^It has a time that no clock shows/,
    );
    await rowOf('Coming', 'USD/TRY').getByRole('button', { name: 'Withdraw' }).click();
    await submitDialog(page, 'Withdraw', { Reason: 'News <b>due</b>' });
    await expect(rowOf('Finished', 'USD/TRY')).toContainText('Reason: News <b>due</b>');
  });

  await test.step('a result is one tap once it has expired, and a correction keeps both', async () => {
    const win = rowOf('Awaiting a result', 'UpNZD/SEK').getByRole('button', {
      name: 'Win',
      exact: true,
    });
    await expect(win).toBeDisabled();
    await site.wait(125_000);
    await page.reload();
    await win.click();
    await rowOf('Finished', 'NZD/SEK').getByRole('button', { name: 'Correct' }).click();
    await trackerOn(page).choose('Right result', 'Lost with 1 gale');
    await submitDialog(page, 'Correct', { Reason: 'Wrong button' });
    await expect(page.getByRole('dialog')).toBeHidden();
    await page.getByLabel('Show the record page to everyone').check();
    await expect(page.getByRole('link', { name: 'Open the page' })).toBeVisible();
  });

  await test.step("a visitor's browser checks the chain, and notices a changed event", async () => {
    await page.evaluate(() => localStorage.clear());
    await page.goto('/record');
    await expect(region(page, 'Check of the chain')).toContainText('Your browser checked all');
    await expect(rowOf('Finished signals', 'UpNZD/SEK')).toContainText(
      'Before: Won. Reason: Wrong button',
    );
    await expect(rowOf('Finished signals', 'DownNZD/SEK')).toContainText('No result');
    await expect(page.locator('main')).not.toContainText('USD/ZAR');
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    await page.route('**/api/signals/chain?after=0', async (route) => {
      const json = await (await route.fetch()).json();
      json.data[0].body = json.data[0].body.replace('"number":1', '"number":2');
      await route.fulfill({ json });
    });
    await page.reload();
    await expect(page.getByRole('alert').filter({ hasText: 'The check failed' })).toContainText(
      'Event 1 was changed',
    );
    await admin.call('PUT /admin/signals/record-page', { is_on: false });
    await page.reload();
    await expect(page.getByRole('heading', { name: 'Signal record' })).toBeHidden();
  });
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow', permissions: ['notifications'] });

  test('notifications are turned on by a tap, shown as text, and ended by signing out', async ({
    page,
    context,
    site,
  }) => {
    // No push service is reached: the browser's subscription is a stand-in, and the server never gets it.
    await page.addInitScript(() => {
      const subscription = {
        endpoint: 'https://push.example.com/one',
        toJSON: () => ({ keys: { p256dh: 'key', auth: 'secret' } }),
        unsubscribe: async () => sessionStorage.removeItem('subscribed'),
      } as unknown as PushSubscription;
      PushManager.prototype.getSubscription = async () =>
        sessionStorage.subscribed ? subscription : null;
      PushManager.prototype.subscribe = async () => {
        sessionStorage.subscribed = navigator.userActivation.isActive;
        return subscription;
      };
    });
    const saved: unknown[] = [];
    await context.route('**/api/signals/push', (route) => {
      saved.push(route.request().postDataJSON());
      return route.fulfill({ json: { success: true, message: '', data: null } });
    });
    const devtools = await context.newCDPSession(page);
    let registrationId = '';
    devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
      registrationId = registrations[0]?.registrationId ?? registrationId;
    });
    await devtools.send('ServiceWorker.enable');
    await holdToken(page, await createAccount(site));
    await page.goto('/signals');
    await page.getByLabel('Send notifications').check();
    await expect.poll(() => saved).toMatchObject([{ endpoint: 'https://push.example.com/one' }]);
    expect(await page.evaluate(() => sessionStorage.subscribed)).toBe('true');

    const push = { title: '<b>EUR/USD</b> Up', body: 'At 20:14', tag: 'one', url: '/signals' };
    await devtools.send('ServiceWorker.deliverPushMessage', {
      origin: site.url,
      registrationId,
      data: JSON.stringify(push),
    });
    const shown = () =>
      page.evaluate(async () =>
        (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title }) => title),
      );
    await expect.poll(shown).toEqual([push.title]);

    await page.getByRole('button', { name: /Account menu/ }).click();
    await page.getByRole('menuitem', { name: 'Sign out' }).click();
    await expect.poll(() => page.evaluate(() => sessionStorage.subscribed)).toBeUndefined();
  });
});
