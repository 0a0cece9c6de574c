import type { Page } from '@playwright/test';
import { translatePage } from '../../.storybook/reader-settings.ts';
import type { Account } from './support/accounts.ts';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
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

test.use({ timezoneId: 'UTC' });

async function openDay(page: Page, member: Account, letters = '', changes = {}) {
  await recordDay(member, MONDAY, letters, { stop_loss: '100', ...changes });
  const tracker = trackerOn(page);
  await tracker.open();
  return tracker;
}

const addMark = (member: Account, mark: { id: string } & Record<string, string>) =>
  member.call('POST /tracker/changes', {
    changes: [{ id: `add-${mark.id}`, date: MONDAY, type: 'add', mark }],
  });

const marksOf = async (member: Account) => (await storedDay(member, MONDAY)).marks;

test('a trade keeps its own stake, payout, asset and direction, and the payout stays', async ({
  page,
  member,
}) => {
  const tracker = await openDay(page, member);
  await tracker.button('Edit stake').click();
  await page.keyboard.type('12,50');
  await tracker.field('Payout').fill('74');
  await tracker.field('Asset').fill('EUR/USD OTC');
  await tracker.button('Up').click();
  await expect(tracker.button('Mark Complete')).toHaveAccessibleDescription('+$9.25');
  await tracker.press('Lost Trade');
  await expect(tracker.nextStake).toHaveText('28.13');

  await page.reload();
  await expect(tracker.field('Payout')).toHaveValue('74.00');
  await tracker.button('EUR/USD OTC').click();
  await tracker.press('Mark Complete');
  await expect(tracker.balance).toHaveText('1,008.32');
  const shared = { broker_percent: '74.00', asset: 'EUR/USD OTC' };
  await expect
    .poll(() => marksOf(member))
    .toMatchObject([
      { ...shared, stake: '12.50', direction: 'up' },
      { ...shared, stake: '28.13' },
    ]);
});

test('a typed stake outlives a reload, and counts for one trade', async ({ page, member }) => {
  const tracker = await openDay(page, member);
  await tracker.button('Edit stake').click();
  await page.keyboard.type('20');
  await tracker.press('Up');
  await page.reload();
  await expect(tracker.field('Your stake')).toHaveValue('20.00');
  await expect(tracker.field('Your stake')).not.toBeFocused();
  await tracker.press('Lost Trade');
  await expect.poll(() => marksOf(member)).toMatchObject([{ stake: '20.00' }]);
  await page.reload();
  await expect(tracker.nextStake).toHaveText('45.00');
});

test('a tie, an early close, a deposit and a withdrawal each move what they should', async ({
  page,
  member,
}) => {
  const tracker = await openDay(page, member, 'l');
  await tracker.press('Tie');
  for (const [item, field, typed] of [
    ['Closed early', 'Returned', '20'],
    ['Deposit', 'Amount', '200'],
    ['Withdrawal', 'Amount', '50,5'],
  ] as const) {
    await tracker.more(item);
    await tracker.field(field).fill(typed);
    await tracker.press('Record');
  }
  await expect(tracker.balance).toHaveText('1,146.75');
  await expect(tracker.figure('Balance and progress', 'Profit')).toHaveText('−$2.75');
  await expect.poll(() => storedMarks(member)).toBe('ltc$$');
});

test('a mark three trades back is mended or removed, and no other stake moves', async ({
  page,
  member,
}) => {
  const tracker = await openDay(page, member, 'llw');
  await tracker.trades.last().click();
  await page.getByRole('radio', { name: 'Won' }).check();
  await expectAccessible(page);
  await tracker.press('Save');
  await expect(tracker.balance).toHaveText('1,018.20');
  await tracker.trades.nth(1).click({ delay: 320 });
  await tracker.button('Remove').dblclick();
  await expect(tracker.balance).toHaveText('1,033.95');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect.poll(() => marksOf(member)).toMatchObject([{ stake: '7.00' }, { stake: '35.44' }]);
});

test('a forgotten trade goes in at its time, and Undo takes that one back', async ({
  page,
  member,
}) => {
  await recordDay(member, MONDAY);
  await addMark(member, { id: 'a', at: `${MONDAY}T10:00:00Z`, marking_type: 'loss' });
  await addMark(member, { id: 'b', at: `${MONDAY}T10:10:00Z`, marking_type: 'complete' });
  const tracker = trackerOn(page);
  await tracker.open();
  await tracker.more('Add a forgotten trade');
  await page.getByRole('radio', { name: 'Lost' }).check();
  await page.getByLabel('Time').fill(`${MONDAY}T10:05`);
  await expect(tracker.field('Stake')).toHaveValue('15.75');
  await tracker.press('Record');
  await expect(tracker.trades.nth(1)).toContainText('10:05');
  await expect.poll(() => storedMarks(member)).toBe('llw');
  await tracker.press('Undo');
  await expect.poll(() => storedMarks(member)).toBe('lw');
});

test('one trade marked on two devices is pointed out, and the trader decides', async ({
  page,
  member,
}) => {
  await recordDay(member, MONDAY);
  for (const [id, time] of Object.entries({ a: '00:00', b: '00:20', c: '05:00', d: '05:10' })) {
    const at = `${MONDAY}T10:${time}Z`;
    await addMark(member, { id, at, marking_type: 'complete', device: `device-${id}` });
  }
  const tracker = trackerOn(page);
  await tracker.open();
  await tracker.press('Keep both');
  await expect(page.getByText('1 more pair follows.')).toBeHidden();
  await tracker.press('Remove the second');
  await expect(page.getByText('One trade, marked twice?')).toBeHidden();
  await expect
    .poll(() => marksOf(member))
    .toMatchObject([{ distinct: true }, { distinct: true }, { id: 'c' }]);
});

test('Trade on records past the planned sessions', async ({ page, member }) => {
  const tracker = await openDay(page, member, 'w', { target: '5' });
  await tracker.press('Trade on');
  await page.keyboard.type('wl');
  await expect.poll(() => storedMarks(member)).toBe('wwl');
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Extra session 3, stake 2 of 6' })).toBeVisible();
});

test('the room to the stop loss counts the open session and the win before it', async ({
  page,
  member,
}) => {
  const tracker = await openDay(page, member, 'wlll');
  await expect(page.getByText('$47.41 left to the stop loss')).toBeVisible();
  await expect(tracker.balance).toHaveText('947.41');
});

test('a balance below the smallest stake ends the day, and a deposit opens it again', async ({
  page,
  member,
}) => {
  const tracker = await openDay(page, member, 'l', { mode_perc: '60', target: '900' });
  await expect(tracker.message).toHaveText(/The day is over\./);
  await expect(tracker.button('Exit Session')).toBeHidden();
  await tracker.more('Deposit');
  await tracker.field('Amount').fill('1000');
  await tracker.press('Record');
  await expect(tracker.nextStake).toHaveText('1,350.00');
});

test('a weekday is chosen within the week on screen, and a future date takes no marks', async ({
  page,
  member,
}) => {
  await page.clock.setFixedTime('2026-05-17T12:00:00Z');
  await recordDay(member, '2026-05-23');
  const tracker = trackerOn(page);
  await tracker.open('2026-05-17');
  await page.getByRole('combobox', { name: 'Day' }).click();
  await page.getByRole('option', { name: 'Saturday' }).filter({ hasText: '23 May' }).click();
  await expect(page.getByText('This day has not begun')).toBeVisible();
  await expect(tracker.button('Mark Complete')).toBeHidden();
  await page.getByRole('heading', { level: 1 }).click();
  await page.keyboard.type('wl');

  await tracker.open('2026-04-07');
  await tracker.choose('Day', 'Friday');
  await expect(page).toHaveURL(/date=2026-04-10/);
  expect(await storedMarks(member, '2026-05-23')).toBe('');
});

test('a reload at 00:03 points to the ladder that is still open', async ({ page, member }) => {
  await recordDay(member, MONDAY, 'll');
  await page.clock.setFixedTime(`${TUESDAY}T00:03:00Z`);
  await page.goto('/dashboard');
  await page.getByRole('link', { name: 'Continue it' }).click();
  const tracker = trackerOn(page);
  await expect(tracker.nextStake).toHaveText('35.44');
  await tracker.press('Mark Complete');
  await expect.poll(() => storedMarks(member)).toBe('llw');
});

test('typing on after Save note records nothing', async ({ page, member }) => {
  const tracker = await openDay(page, member);
  await tracker.field('Note on the day').fill('It went');
  await tracker.button('Save note').click();
  await page.keyboard.type(' well');
  // Safari gives a clicked button no focus.
  await tracker.button('Save note').blur();
  await page.keyboard.type('well');
  await tracker.press('Tie');
  await page.keyboard.type('l');
  await expect.poll(() => storedMarks(member)).toBe('tl');
  expect((await storedDay(member, MONDAY)).note).toBe('It went');
});

test("another device's note is shown before it can be overwritten", async ({ page, member }) => {
  const tracker = await openDay(page, member);
  const note = tracker.field('Note on the day');
  await note.fill('Patient today');
  await member.call('PUT /tracker/note', { date: MONDAY, note: 'From the phone' });
  await tracker.refocus();
  await expect(page.getByRole('blockquote')).toHaveText('From the phone');

  await page.reload();
  await expect(note).toHaveValue('Patient today');
  expect((await storedDay(member, MONDAY)).note).toBe('From the phone');
  await tracker.press('Keep both');
  await expect
    .poll(async () => (await storedDay(member, MONDAY)).note)
    .toBe('From the phone\n\nPatient today');
});

test('a note saved over one that was never fetched waits for the trader', async ({
  page,
  member,
}) => {
  const tracker = await openDay(page, member);
  await tracker.field('Note on the day').fill('Patient today');
  await member.call('PUT /tracker/note', { date: MONDAY, note: 'From the phone' });
  await tracker.field('Note on the day').blur();
  await tracker.button('1 refused').click();
  await expect(page.getByRole('dialog')).toContainText(/From the phone.*Patient today/);
  expect((await storedDay(member, MONDAY)).note).toBe('From the phone');
  await tracker.press('Keep mine');
  await expect.poll(async () => (await storedDay(member, MONDAY)).note).toBe('Patient today');
});

test('a note that is too long outlasts a reload, and saves once it is short', async ({
  page,
  member,
}) => {
  const tracker = await openDay(page, member);
  const note = tracker.field('Note on the day');
  await note.fill('n'.repeat(2001));
  await tracker.press('Tie');
  await expect(tracker.trades).toHaveCount(1);
  await page.reload();
  await expect(note).toHaveValue('n'.repeat(2001));
  await note.fill('Short');
  await tracker.button('Save note').click();
  await expect.poll(async () => (await storedDay(member, MONDAY)).note).toBe('Short');
  await expect(page.getByRole('main').getByRole('alert')).toBeHidden();
});

test('Weekly Summary and Export wait for a mark on a slow link', async ({ page, member }) => {
  const tracker = await openDay(page, member);
  const release = await holdRequests(page, '**/api/tracker/changes');
  const marksAtExport = page
    .waitForRequest('**/api/tracker/export-summary*')
    .then(() => storedMarks(member));
  await tracker.press('Mark Complete');
  // The new rows move the two buttons down.
  await expect(tracker.trades).toHaveCount(1);
  await expect(page.getByRole('region', { name: 'Sessions' })).toContainText('Completed');
  await tracker.press('Weekly Summary');
  await tracker.press('Export');
  release();
  await expect(page.getByRole('dialog', { name: 'Weekly Session Summary' })).toContainText('5.60');
  expect(await marksAtExport).toBe('w');
});

test('a translated page takes marks, and its figures stay true', async ({ page, member }) => {
  const tracker = await openDay(page, member, '', { target: '5', stop_loss: '20' });
  for (const [name, balance] of [
    ['Lost Trade', '993.00'],
    ['Mark Complete', '993.00'],
    ['Record the win', '1,005.60'],
    ['Trade on', '1,005.60'],
    ['Lost Trade', '998.60'],
    ['Undo', '1,005.60'],
    ['Undo', '993.00'],
    ['Undo', '1,000.00'],
  ] as const) {
    await page.locator('body').evaluate(translatePage);
    await tracker.press(name);
    await expect(page.locator('[aria-label="Balance and progress"] dd').first()).toContainText(
      balance,
    );
  }
  await expect(tracker.nextStake).toHaveText('7.00');
  await expect(page.getByText('$20.00 left to the stop loss')).toBeVisible();
});

test('half a phone shows the stake and both buttons, and large text keeps every label whole', async ({
  page,
  member,
}) => {
  await page.setViewportSize({ width: 360, height: 400 });
  const tracker = await openDay(page, member, 'wlll');
  const bar = (await page.getByRole('navigation', { name: 'Main pages' }).boundingBox())!;
  await expect(tracker.nextStake).toBeInViewport({ ratio: 1 });
  for (const name of ['Mark Complete', 'Lost Trade', 'Undo']) {
    const { y, height } = (await tracker.button(name).boundingBox())!;
    expect(y + height).toBeLessThanOrEqual(bar.y);
  }
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await page.addStyleTag({ content: 'html { font-size: 200% }' });
  const clipped = await page
    .getByRole('region', { name: 'Session Tracker' })
    .getByRole('button')
    .evaluateAll((all) =>
      all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent),
    );
  expect(clipped).toEqual([]);
  await expectNoSidewaysScroll(page);
});

test('the screen stays awake while a session is open', async ({ page, member }) => {
  await page.addInitScript(() => {
    navigator.wakeLock.request = async () => {
      document.body.dataset.awake = 'yes';
      const release = async () => void (document.body.dataset.awake = 'no');
      return { release } as WakeLockSentinel;
    };
  });
  const tracker = await openDay(page, member);
  await tracker.press('Lost Trade');
  await expect(page.locator('body')).toHaveAttribute('data-awake', 'yes');
  await tracker.press('Mark Complete');
  await expect(page.locator('body')).toHaveAttribute('data-awake', 'no');
});
