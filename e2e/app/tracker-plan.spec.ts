import type { Page } from '@playwright/test';
import type { Account } from './support/accounts.ts';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  FAILED_REQUEST,
  holdRequests,
  test,
  toastWith,
} from './support/fixtures.ts';
import { MONDAY, recordDay, storedDay, trackerOn, TUESDAY } from './support/tracker.ts';

for (const [timezoneId, now, weekday, date] of [
  ['Asia/Singapore', '2026-05-18T03:16:00+08:00', 'Monday', '2026-05-18'],
  ['America/Chicago', '2023-06-12T22:30:00-05:00', 'Monday', '2023-06-12'],
  ['Pacific/Kiritimati', '2023-06-12T00:30:00+14:00', 'Monday', '2023-06-12'],
] as const) {
  test.describe(`in ${timezoneId}`, () => {
    test.use({ timezoneId });
    test("the tracker opens on the trader's own day", async ({ page, member: _member }) => {
      await page.clock.setFixedTime(now);
      await page.goto('/dashboard');
      await expect(page.getByRole('combobox', { name: 'Day' })).toHaveText(weekday);
      await expect(page.getByRole('button', { name: 'Date' })).toHaveText(date);
    });
  });
}

test('day and date follow each other, in a week that starts on Sunday', async ({
  page,
  member: _member,
}) => {
  const tracker = trackerOn(page);
  await page.clock.setFixedTime(`${MONDAY}T12:00:00`);
  await page.goto('/dashboard?date=2026-02-30');
  await tracker.choose('Day', 'Sunday');
  await expect(tracker.button('Date')).toHaveText('2026-05-17');
  await tracker.button('Date').click();
  await page.getByRole('button', { name: /May 28/ }).click();
  await expect(page.getByRole('combobox', { name: 'Day' })).toHaveText('Thursday');
  await page.reload();
  await expect(tracker.button('Date')).toHaveText('2026-05-28');
});

test('amounts are read as people type and paste them', async ({ page, context, member }) => {
  const tracker = trackerOn(page);
  const balance = tracker.field('Init. Balance');
  await tracker.open();
  await tracker.typeExamplePlan();

  await balance.clear();
  await balance.pressSequentially('1234');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('x9');
  await expect(balance).toHaveValue('12934');

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const paste = async (text: string) => {
    await page.evaluate((value) => navigator.clipboard.writeText(value), text);
    await balance.selectText();
    await page.keyboard.press('ControlOrMeta+V');
  };
  await paste('-500');
  await expect(balance).toHaveAccessibleDescription('Init. Balance cannot be negative.');
  await paste('1.000');
  await tracker.press('Calculate');
  await expect(balance).toHaveAccessibleDescription(/could be thousands or three decimals/);
  await paste(' €1.234,56 ');
  await expect(balance).toHaveValue('1234.56');

  await tracker.field('Target').clear();
  // At a person's pace: sooner, Enter would pass for the second half of a double click on Calculate.
  await tracker.field('Target').pressSequentially('12,50', { delay: 80 });
  await page.keyboard.press('Enter');
  await expect(tracker.nextStake).toHaveText('8.64');
  await expect(tracker.saved).toBeVisible();
  expect(await storedDay(member, MONDAY)).toMatchObject({
    init_balance: '1234.56',
    target: '12.50',
  });
});

test('an unfinished plan is not sent', async ({ page, member }) => {
  const tracker = trackerOn(page);
  await tracker.open();
  await expect(tracker.button('Reset Day')).toBeDisabled();
  await tracker.typeExamplePlan();
  await tracker.choose('TargetType', '%');
  await expect(tracker.field('Target')).toHaveValue('');
  await tracker.press('Calculate');
  await expect(toastWith(page, 'Please fill all first row fields.')).toHaveAttribute(
    'data-y-position',
    'bottom',
  );

  await tracker.field('Target').pressSequentially('105');
  await expect(tracker.field('Target')).toHaveValue('105');
  await expect(tracker.field('Target')).toHaveAccessibleDescription(
    'Target must be between 0.01 and 99.99.',
  );
  expect(await storedDay(member, MONDAY)).toBeNull();
});

test('a saved day comes back as it was, and is reset only after asking, and leaves its values in the form', async ({
  page,
  member,
}) => {
  const tracker = trackerOn(page);
  await recordDay(member, MONDAY, 'lw', { mode_perc: '0.5', target_type: '%', target: '3.5' });
  await tracker.open();
  await tracker.press('Edit plan');
  await expect(tracker.field('Mode %')).toHaveValue('0.50');
  await expect(tracker.field('Target')).toHaveValue('3.50');
  await tracker.press('Cancel');

  await tracker.press('Reset Day');
  await expect(page.getByRole('alertdialog')).toContainText('its 2 marks');
  await tracker.button('Cancel').click();
  expect(await storedDay(member, MONDAY)).not.toBeNull();
  await tracker.press('Reset Day');
  await page.getByRole('alertdialog').getByRole('button', { name: 'Reset Day' }).click();
  await expect(tracker.field('Init. Balance')).toHaveValue('1000.00');
  await expect(tracker.field('Mode %')).toHaveValue('0.50');
  await expect(tracker.field('Target')).toHaveValue('3.50');
  await expect(tracker.nextStake).toBeHidden();
  expect(await storedDay(member, MONDAY)).toBeNull();
});

test('a failed load shows Retry, and a Calculate that cannot be sent waits on the device', async ({
  page,
  member,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  const tracker = trackerOn(page);
  await page.route('**/api/tracker/get/**', (route) => route.fulfill({ status: 404 }));
  await page.goto(`/dashboard?date=${MONDAY}`);
  const unasked = page.getByRole('alert').filter({ hasText: 'could not be asked about this day' });
  await expect(unasked).toBeVisible();
  await page.unrouteAll();
  await unasked.getByRole('button').click();
  await expect(unasked).toBeHidden();

  await tracker.typeExamplePlan();
  await page.route('**/api/tracker/changes', (route) => route.abort());
  await tracker.press('Calculate');
  await expect(tracker.nextStake).toHaveText('7.00');
  await expect(tracker.saved).toBeHidden();
  await page.unrouteAll();
  await page.reload();
  await expect.poll(() => storedDay(member, MONDAY)).toMatchObject({ init_balance: '1000.00' });
});

test("Monday's slow Calculate leaves Tuesday alone", async ({ page, member }) => {
  const tracker = trackerOn(page);
  await page.clock.setFixedTime(`${MONDAY}T12:00:00`);
  await tracker.open();
  await tracker.typeExamplePlan();
  const release = await holdRequests(page, '**/api/tracker/changes');
  await tracker.press('Calculate');
  await expect(tracker.nextStake).toBeVisible();
  await tracker.choose('Day', 'Tuesday');
  await expect(tracker.field('Init. Balance')).toHaveValue('1000.00');
  await tracker.field('Init. Balance').fill('222');

  const answered = page.waitForResponse('**/api/tracker/changes');
  release();
  await (await answered).finished();
  await tracker.field('Target').fill('5');
  await expect(tracker.field('Init. Balance')).toHaveValue('222.00');
  await expect(tracker.nextStake).toBeHidden();
  expect(await storedDay(member, TUESDAY)).toBeNull();
  await tracker.choose('Day', 'Monday');
  await expect(tracker.nextStake).toHaveText('7.00');
});

test('lists, the calendar, dialogs and toasts work in full screen', async ({
  page,
  member: _member,
}) => {
  const tracker = trackerOn(page);
  await tracker.open();
  await tracker.button('Full screen').click();
  await expect(page.getByRole('complementary', { name: 'Sidebar' })).toBeHidden();
  expect(await page.evaluate(() => document.fullscreenElement?.tagName)).toBe('HTML');

  await tracker.button('Date').click();
  await page.getByRole('button', { name: /May 20/ }).click();
  await expect(page.getByRole('combobox', { name: 'Day', exact: true })).toHaveText(/Wednesday/);
  await tracker.press('Calculate');
  await toastWith(page, 'Please fill all first row fields.').hover();
  await tracker.typeExamplePlan();
  await tracker.button('All figures').click();
  await tracker.button('Close dialog').click();
  await tracker.button('Exit full screen').click();
  await expect(page.getByRole('complementary', { name: 'Sidebar' })).toBeVisible();
  await expect(tracker.output('Lot Size')).toHaveText('$7.00');
});

for (const theme of ['light', 'dark']) {
  test(`on a phone the next stake and its buttons lead, in the ${theme} theme`, async ({
    page,
    member: _member,
  }) => {
    const tracker = trackerOn(page);
    await page.setViewportSize({ width: 360, height: 640 });
    await page.addInitScript((value) => localStorage.setItem('theme', value), theme);
    await tracker.open();
    await expect(tracker.button('Full screen')).toBeHidden();
    await tracker.typeExamplePlan();
    await expect(tracker.field('Target')).toHaveAttribute('inputmode', 'decimal');
    await expectAccessible(page);
    await tracker.press('Calculate');

    await expect(tracker.nextStake).toBeInViewport({ ratio: 1 });
    for (const name of ['Mark Complete', 'Lost Trade', 'Exit Session', 'Undo']) {
      await expect(tracker.button(name)).toBeInViewport({ ratio: 1 });
      expect((await tracker.button(name).boundingBox())?.height).toBeGreaterThanOrEqual(44);
    }
    await page.keyboard.type('llwl');
    await expect(tracker.saved).toBeVisible();
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
}

test('a prefill never offers a balance that has moved since, and says when it is unchecked', async ({
  page,
  member,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  const tracker = trackerOn(page);
  await page.clock.install({ time: `${TUESDAY}T12:00:00` });
  await recordDay(member, MONDAY);
  await tracker.open(TUESDAY);
  await expect(tracker.field('Init. Balance')).toHaveValue('1000.00');
  await tracker.choose('Day', 'Monday');
  await tracker.press('Lost Trade');
  await expect(tracker.saved).toBeVisible();

  await page.route('**/api/tracker/previous-day*', (route) => route.fulfill({ status: 404 }));
  await tracker.choose('Day', 'Tuesday');
  const unchecked = page.getByText('That is what this device last saw.');
  await expect(unchecked).toBeVisible();
  await expect(tracker.field('Init. Balance')).toHaveValue('993.00');
  await page.unrouteAll();
  await tracker.button('Retry').click();
  await expect(unchecked).toBeHidden();
});

test('Calculate does not replace a plan that was made elsewhere', async ({
  page,
  member,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  const tracker = trackerOn(page);
  await tracker.open();
  await tracker.typeExamplePlan();
  await recordDay(member, MONDAY, '', { init_balance: '5000', stop_loss: '200' });
  await tracker.press('Calculate');
  await expect(page.getByText('1 refused').first()).toBeVisible();
  await expect(page.getByRole('region', { name: 'Plan', exact: true })).toContainText(
    'Stop loss $200.00',
  );
  expect(await storedDay(member, MONDAY)).toMatchObject({ init_balance: '5000.00' });
});

test('a tab left open overnight stays on its day, and says that it is over', async ({
  page,
  member,
}) => {
  const tracker = trackerOn(page);
  await recordDay(member, MONDAY);
  await page.clock.install({ time: `${MONDAY}T23:00:00` });
  await page.goto('/dashboard');
  await expect(tracker.nextStake).toBeVisible();
  await expect(page.getByText('This is not today.')).toBeHidden();
  await page.clock.setSystemTime(`${TUESDAY}T08:00:00`);
  await tracker.refocus();
  await expect(page.getByText('This is not today.')).toBeVisible();
  await expect(tracker.button('Date')).toHaveText(MONDAY);
  await page.getByRole('link', { name: 'Go to today' }).click();
  await expect(tracker.button('Date')).toHaveText(TUESDAY);
});

test('Edit plan changes a running day from then on, and the open session ends as it began', async ({
  page,
  member,
}) => {
  const tracker = trackerOn(page);
  await recordDay(member, MONDAY, 'wl');
  await tracker.open();
  await tracker.press('Edit plan');
  await page.getByRole('radio', { name: 'Soros' }).check();
  await tracker.field('Mode %').fill('1');
  await tracker.choose('Day', 'Tuesday');
  await expect(tracker.button('Calculate')).toBeVisible();
  await page.goto(`/dashboard?date=${MONDAY}`);
  await expect(page.getByRole('radio', { name: 'Soros' })).toBeChecked();
  await tracker.press('Save changes');

  await expect(tracker.button('Edit plan')).toBeVisible();
  await expect(tracker.nextStake).toHaveText('15.75');
  await tracker.press('Mark Complete');
  await expect(tracker.nextStake).toHaveText('10.00');
  await expect
    .poll(() => storedDay(member, MONDAY))
    .toMatchObject({ method: 'soros', profit: '11.20' });
});

const MISMATCH = 'The opening balance no longer matches';

/** Plans Tuesday from Monday's win, then turns that win into a loss as another device would. */
async function planTuesday(page: Page, member: Account, opening: string) {
  const tracker = trackerOn(page);
  await recordDay(member, MONDAY, 'w');
  await tracker.open(TUESDAY);
  await expect(tracker.field('Init. Balance')).toHaveValue('1005.60');
  await tracker.field('Init. Balance').fill(opening);
  await tracker.press('Calculate');
  await expect(tracker.saved).toBeVisible();
  await page.reload();
  await expect(tracker.button('Edit plan')).toBeVisible();
  await expect(page.getByText(MISMATCH)).toBeHidden();

  await member.call('POST /tracker/undo-mark', { date: MONDAY });
  await member.call('POST /tracker/mark-session', { date: MONDAY, marking_type: 'loss' });
  await tracker.refocus();
  await expect(page.getByText(MISMATCH)).toBeVisible();
  return tracker;
}

test('after yesterday is corrected, today says that its opening no longer matches, and follows', async ({
  page,
  member,
}) => {
  const tracker = await planTuesday(page, member, '1005.60');
  await tracker.press('Open at $993.00');
  await expect(page.getByText(MISMATCH)).toBeHidden();
  await expect(tracker.nextStake).toHaveText('6.95');
  await expect.poll(() => storedDay(member, TUESDAY)).toMatchObject({ init_balance: '993.00' });
});

test('an opening that was chosen on purpose is questioned once for each correction', async ({
  page,
  member,
}) => {
  const tracker = await planTuesday(page, member, '2000');
  await tracker.press('Keep $2,000.00');
  await page.reload();
  await expect(tracker.nextStake).toHaveText('14.00');
  await expect(page.getByText(MISMATCH)).toBeHidden();
});

test('a new day is prefilled and planned with no network, from marks that still wait', async ({
  page,
  context,
  member,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  const tracker = trackerOn(page);
  await recordDay(member, MONDAY);
  await tracker.open();
  await expect(tracker.button('Edit plan')).toBeVisible();
  await context.route('**/api/**', (route) => route.abort());
  await tracker.press('Mark Complete');
  await tracker.choose('Day', 'Tuesday');
  await expect(tracker.field('Init. Balance')).toHaveValue('1005.60');
  await tracker.press('Calculate');
  await expect(tracker.nextStake).toHaveText('7.04');
});

test('a saved plan starts a day in one tap, on the current balance', async ({
  page,
  member,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  const tracker = trackerOn(page);
  await recordDay(member, MONDAY, 'w');
  await tracker.open('2026-05-11');
  await tracker.typeExamplePlan();
  await page.getByRole('radio', { name: 'Two gales' }).check();
  await tracker.press('Save plan');
  await tracker.field('Name').fill('Evening');
  // The server saves it, and the reply is lost.
  await page.route('**/api/tracker/plans', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await tracker.press('Save');
  await expect(tracker.field('Name')).toHaveAccessibleDescription(/Network error/);
  await tracker.press('Save');
  await expect(tracker.button('Start Evening')).toHaveCount(1);

  await tracker.open(TUESDAY);
  await expect(page.getByText('One tap starts the day on $1,005.60.')).toBeVisible();
  await tracker.press('Start Evening');
  await expect(tracker.nextStake).toHaveText('7.04');
  await expect.poll(() => storedDay(member, TUESDAY)).toMatchObject({ max_steps: 3 });

  await tracker.press('Edit plan');
  await tracker.press('More for Evening');
  await page.getByRole('menuitem', { name: 'Rename' }).click();
  await tracker.field('Name').fill('<b>Night</b>');
  await tracker.press('Save');
  await tracker.press('More for <b>Night</b>');
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await tracker.press('Delete');
  await expect(page.getByRole('alertdialog')).toBeHidden();
  await expect(page.getByText('Saved plans')).toBeHidden();
  expect((await member.call('GET /tracker/plans')).data).toEqual([]);
});
