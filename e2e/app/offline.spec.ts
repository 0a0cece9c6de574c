import type { Page, Request } from '@playwright/test';
import { signInByApi, signInOnPage } from './support/accounts.ts';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  FAILED_REQUEST,
  holdRequests,
  test,
} from './support/fixtures.ts';
import {
  MONDAY,
  recordDay,
  storedDay,
  storedMarks,
  trackerOn,
  TUESDAY,
} from './support/tracker.ts';

const API = '**/api/**';
const CHANGES = '**/api/tracker/changes';

const isSending = (request: Request) => request.url().endsWith('/tracker/changes');
const cutOff = (page: Page) => page.route(API, (route) => route.abort());

async function reconnect(page: Page) {
  await page.unrouteAll();
  await page.evaluate(() => window.dispatchEvent(new Event('online')));
}

async function press(page: Page, letters: string) {
  for (const letter of letters)
    await trackerOn(page).press(letter === 'w' ? 'Mark Complete' : 'Lost Trade');
}

test.beforeEach(({ expectedErrors }) => void expectedErrors.push(FAILED_REQUEST));

test('marks made offline outlive a reload, and are sent with no further press', async ({
  page,
  member,
}) => {
  const tracker = trackerOn(page);
  await recordDay(member, MONDAY, 'w');
  await tracker.open();
  await cutOff(page);
  await press(page, 'll');
  // The second of these is a retry that nobody asked for.
  for (const _try of [1, 2]) await page.waitForEvent('requestfailed', isSending);
  await expect(tracker.nextStake).toHaveText('35.44');
  await press(page, 'w');
  await page.reload();
  await expect(tracker.trades).toHaveCount(4);
  await expect(tracker.saved).toBeHidden();

  await tracker.press('3 waiting');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /^LossStake \$7\.00/,
    /^LossStake \$15\.75/,
    /^WinStake \$35\.44/,
  ]);
  await expectAccessible(page);
  await page.unrouteAll();
  await expect(page.getByText('The server has everything')).toBeVisible();
  expect(await storedMarks(member)).toBe('wllw');
});

test('marks of a tab closed on a hung connection are sent from any page', async ({
  page,
  context,
  member,
}) => {
  await recordDay(member, MONDAY, 'w');
  await trackerOn(page).open();
  await page.route(API, () => undefined);
  await press(page, 'llw');
  await expect(trackerOn(page).button('3 waiting')).toBeVisible();
  await page.close();

  await (await context.newPage()).goto('/about');
  await expect.poll(() => storedMarks(member)).toBe('wllw');
});

test('marks and a typed note outlive the end of a sign-in', async ({ page, member, demo }) => {
  const tracker = trackerOn(page);
  await recordDay(member, MONDAY, 'w');
  await tracker.open();
  await cutOff(page);
  await press(page, 'llw');
  await tracker.field('Note on the day').fill('Half a thought');
  await member.call('POST /auth/logout');
  await reconnect(page);
  await expect(page).toHaveURL('/signin');

  await signInOnPage(page, member.email);
  await expect(tracker.saved).toBeVisible();
  expect(await storedMarks(await signInByApi(demo, member.email))).toBe('wllw');
  await tracker.open();
  await expect(tracker.field('Note on the day')).toHaveValue('Half a thought');
});

test('a plan that ends mid-day keeps the mark until there is a plan again', async ({
  page,
  member,
  serverClock,
}) => {
  const tracker = trackerOn(page);
  await recordDay(member, MONDAY, 'w');
  await tracker.open();
  // Any request can learn that the plan is over and close the tracker, so the mark comes first.
  const release = await holdRequests(page, CHANGES);
  await Promise.all([page.waitForRequest(isSending), press(page, 'l')]);
  serverClock.advance(7 * 86_400_000);
  release();
  await expect(page.getByRole('dialog', { name: 'Choose Your Plan' })).toBeVisible();
  await page.keyboard.press('Escape');
  await tracker.press('Review');
  await expect(page.getByRole('dialog')).toContainText(/Your plan has ended.+LossStake \$7\.00/);
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Contact' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Contact Us');

  serverClock.advance(-7 * 86_400_000);
  await tracker.refocus();
  await expect.poll(() => storedMarks(member)).toBe('wl');
});

test('when replies are lost, a plan and its marks are saved and shown once', async ({
  page,
  member,
}) => {
  const tracker = trackerOn(page);
  await tracker.open();
  await page.route(CHANGES, async (route) => {
    await route.fetch();
    await route.abort();
  });
  await tracker.typeExamplePlan();
  await tracker.press('Calculate');
  await press(page, 'll');
  await expect.poll(() => storedMarks(member)).toBe('ll');
  await tracker.refocus();
  await expect(tracker.button('3 waiting')).toBeVisible();
  await expect(tracker.trades).toHaveCount(2);

  await page.unrouteAll({ behavior: 'wait' });
  await reconnect(page);
  await expect(tracker.saved).toBeVisible();
  await expect(tracker.nextStake).toHaveText('35.44');
  expect(await storedDay(member, MONDAY)).toMatchObject({ marks: [{}, {}], earlier_plans: [] });
});

test('two tabs build on each other offline', async ({ page, context, member }) => {
  const other = await context.newPage();
  await recordDay(member, MONDAY);
  for (const tab of [page, other]) await trackerOn(tab).open();
  for (const tab of [page, other]) await cutOff(tab);
  await press(page, 'l');
  await expect(trackerOn(other).nextStake).toHaveText('15.75');
  await press(other, 'l');
  await expect(trackerOn(page).nextStake).toHaveText('35.44');

  await Promise.all([reconnect(page), reconnect(other)]);
  for (const tab of [page, other]) await expect(trackerOn(tab).saved).toBeVisible();
  expect(await storedMarks(member)).toBe('ll');
});

test("offline, a new day opens on yesterday's close, waiting marks included", async ({
  page,
  member,
}) => {
  const tracker = trackerOn(page);
  await recordDay(member, MONDAY, 'w');
  await tracker.open();
  await cutOff(page);
  await press(page, 'w');
  await expect(tracker.button('1 waiting')).toBeVisible();
  await tracker.open(TUESDAY);
  await expect(tracker.field('Init. Balance')).toHaveValue(/^1011\.20?$/);
});

test('a trade on a day that was reset elsewhere stays listed until it is sent again', async ({
  page,
  member,
}) => {
  const tracker = trackerOn(page);
  await recordDay(member, MONDAY);
  await tracker.open();
  await member.call('DELETE /tracker/delete/day/session', { date: MONDAY, day: 'Monday' });
  await press(page, 'l');
  await expect(page.getByText('1 change was refused.')).toBeVisible();

  await recordDay(member, MONDAY);
  await page.reload();
  await tracker.press('1 refused');
  await expect(page.getByRole('dialog')).toContainText(/Stake \$7\.00\d\d:\d\d.+has no plan yet/);
  await tracker.press('Send again');
  await expect(page.getByText('The server has everything')).toBeVisible();
  expect(await storedMarks(member)).toBe('l');
});

test("a note typed offline shows the other device's text before it replaces it", async ({
  page,
  member,
}) => {
  const tracker = trackerOn(page);
  await recordDay(member, MONDAY);
  await tracker.open();
  await cutOff(page);
  await tracker.field('Note on the day').fill('From the phone');
  await tracker.press('Save note');
  await member.call('PUT /tracker/note', { date: MONDAY, day: 'Monday', note: 'From the laptop' });
  await reconnect(page);

  await tracker.press('Review');
  await expect(page.getByRole('dialog')).toContainText(/From the laptop.+From the phone/);
  await tracker.press('Keep both');
  await expect(page.getByText('The server has everything')).toBeVisible();
  expect((await storedDay(member, MONDAY)).note).toBe('From the laptop\n\nFrom the phone');
});

test('a plan made blind joins its trades to the plan that the server had', async ({
  page,
  member,
}) => {
  const tracker = trackerOn(page);
  await tracker.open(TUESDAY);
  await recordDay(member, MONDAY, 'w', { target: '80' });
  await cutOff(page);
  await tracker.open();
  await tracker.typeExamplePlan();
  await tracker.press('Calculate');
  await press(page, 'l');
  await reconnect(page);
  await expect(tracker.trades).toHaveCount(2);
  expect((await storedDay(member, MONDAY)).target).toBe('80.00');

  await tracker.press('1 refused');
  await tracker.press('Use my plan from now on');
  await expect(page.getByText('The server has everything')).toBeVisible();
  expect((await storedDay(member, MONDAY)).target).toBe('50.00');
});

test('a browser that blocks storage says so, and still saves', async ({ page, member }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Blocked.', 'SecurityError');
    };
  });
  await recordDay(member, MONDAY);
  await trackerOn(page).open();
  await expect(page.getByText('This browser blocks storage')).toBeVisible();
  await press(page, 'l');
  await expect.poll(() => storedMarks(member)).toBe('l');
});

test('on a phone the bottom bar leads everywhere, and signing out asks first', async ({
  page,
  member,
}) => {
  const tracker = trackerOn(page);
  const bar = page.getByRole('navigation', { name: 'Main pages' });
  await page.setViewportSize({ width: 360, height: 640 });
  await recordDay(member, MONDAY);
  await tracker.open();
  await expect(bar.getByRole('listitem')).toHaveText(['Tracker', 'Signals', 'History', 'More']);
  await expect(page.getByRole('navigation', { name: 'Breadcrumb' })).toBeHidden();
  await page.route(CHANGES, (route) => route.abort());
  await press(page, 'l');
  await expectNoSidewaysScroll(page);

  await bar.getByRole('button', { name: 'More' }).click();
  await page.getByRole('button', { name: /Account menu/ }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(page.getByRole('alertdialog')).toContainText('1 change is only on this device.');
  await tracker.press('Stay signed in');
  await page.keyboard.press('Escape');
  await bar.getByRole('link', { name: 'Signals' }).click();
  await expect(page.getByText('1 change on this device has not reached the server')).toBeVisible();
});
