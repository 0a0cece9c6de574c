import { readFile } from 'node:fs/promises';
import { PASSWORD, signInByApi } from './support/accounts.ts';
import { joinChannel, submitDialog } from './support/console.ts';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  FAILED_REQUEST,
  test,
  toastWith,
} from './support/fixtures.ts';
import { DAY } from './support/site-data.ts';
import { MONDAY, recordDay, trackerOn } from './support/tracker.ts';

test('with no plan left, the record is downloaded and the account deleted', async ({
  page,
  demo,
  member,
  serverClock,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  await recordDay(member, MONDAY, 'w');
  serverClock.advance(8 * DAY);
  await page.goto('/profile');
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download my record' }).click();
  expect(JSON.parse(await readFile(await (await downloading).path(), 'utf8'))).toMatchObject({
    account: { email: member.email, is_active_plan: false },
    days: [{ date: MONDAY, profit: '5.60' }],
  });

  await page.getByRole('button', { name: 'Delete my account' }).click();
  await submitDialog(page, 'Delete for good', { Password: 'not-the-password' });
  await expect(page.getByLabel('Password', { exact: true })).toHaveAttribute(
    'aria-invalid',
    'true',
  );
  await expectAccessible(page);
  await submitDialog(page, 'Delete for good', { Password: PASSWORD });
  await expect(toastWith(page, 'Your account was deleted.')).toBeVisible();
  await expect(page).toHaveURL('/signin');
  expect(await page.evaluate(() => Object.values(localStorage).join())).not.toContain(member.email);
  await expect(signInByApi(demo, member.email)).rejects.toThrow('401');
});

test('unlinking Telegram asks first, and leaves the channel', async ({
  page,
  demo,
  member: _member,
}) => {
  await page.goto('/profile');
  const card = page.getByRole('region', { name: 'Signal Channel' });
  const person = await joinChannel(page, demo);
  await expect(card).toContainText('Joined');
  await card.getByRole('button', { name: 'Unlink Telegram' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Unlink' }).click();
  await expect(card).toContainText('Not linked');
  await expect.poll(person.isInChannel).toBe(false);
});

test('a site with no channel gate offers no channel', async ({ page, member }) => {
  const me = await member.call('GET /auth/me');
  await page.route('**/auth/me', (route) =>
    route.fulfill({ json: { ...me, data: { ...me.data, channel: 'off' } } }),
  );
  for (const [path, heading] of [
    ['/profile', 'Profile'],
    ['/payment-success', 'Your plan is active'],
  ] as const) {
    await page.goto(path);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
    await expect(page.getByText(/signal channel/i)).toHaveCount(0);
  }
});

test("the notice of an ending plan leaves the next stake on a phone's first screen", async ({
  page,
  member,
  serverClock,
}) => {
  await recordDay(member, MONDAY, 'wl');
  serverClock.advance(5 * DAY);
  await page.setViewportSize({ width: 360, height: 640 });
  const tracker = trackerOn(page);
  await tracker.open();
  await expect(page.getByRole('banner')).toContainText('Your plan ends in 2 days');
  const buttons = ['Mark Complete', 'Lost Trade', 'Exit Session', 'Undo'].map(tracker.button);
  for (const part of [page.getByRole('link', { name: 'Renew' }), tracker.nextStake, ...buttons])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test('a trader downloads nothing of the admin console', async ({ page, member: _member }) => {
  const assets = new Set<string>();
  page.on('request', (request) => {
    if (/\.(js|css)$/.test(request.url())) assets.add(request.url());
  });
  for (const path of ['/dashboard', '/profile', '/admin/audit']) {
    await page.goto(path);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(/Tracker|Profile/);
  }
  expect([...assets].filter((url) => url.includes('admin'))).toEqual([]);
  const code = (
    await Promise.all([...assets].map(async (url) => (await fetch(url)).text()))
  ).join();
  expect(code).toContain('Delete my account');
  expect(code.match(/\/admin\/(?!dashboard)\w+|Super Admin|Update Plan/g)).toBeNull();
});
