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

test('a saved day comes back as it was, and is reset only after asking', async ({
  page,
  member,
}) => {
  const tracker = trackerOn(page);
  await recordDay(member, MONDAY, 'lw', { mode_perc: '0.5', target_type: '%', target: '3.5' });
  await tracker.open();
  await expect(tracker.field('Mode %')).toHaveValue('0.50');
  await expect(tracker.field('Target')).toHaveValue('3.50');
  await expect(tracker.button('Calculate')).toBeDisabled();
  await tracker.button('Calculate').hover();
  await expect(page.getByRole('tooltip')).toHaveText('Session already exists!');

  await tracker.press('Reset Day');
  await expect(page.getByRole('alertdialog')).toContainText('its 2 marks');
  await tracker.button('Cancel').click();
  expect(await storedDay(member, MONDAY)).not.toBeNull();
  await tracker.press('Reset Day');
  await page.getByRole('alertdialog').getByRole('button', { name: 'Reset Day' }).click();
  await expect(tracker.field('Init. Balance')).toHaveValue('');
  await expect(tracker.nextStake).toBeHidden();
  expect(await storedDay(member, MONDAY)).toBeNull();
});

test('a failed load shows Retry, and a failed Calculate keeps what was typed', async ({
  page,
  member: _member,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  const tracker = trackerOn(page);
  await page.route('**/api/tracker/get/**', (route) => route.fulfill({ status: 404 }));
  await page.goto('/dashboard');
  await expect(page.getByText('This day could not be loaded')).toBeVisible();
  await expect(tracker.button('Calculate')).toBeHidden();
  await page.unrouteAll();
  await tracker.button('Retry').click();

  await tracker.typeExamplePlan();
  await page.route('**/api/tracker/initiate-update/session', (route) => route.abort());
  await tracker.press('Calculate');
  await expect(
    toastWith(page, 'Network error. Please check your internet connection.'),
  ).toBeVisible();
  await expect(tracker.field('Init. Balance')).toHaveValue('1000.00');
});

test("Monday's slow Calculate leaves Tuesday alone", async ({ page, member }) => {
  const tracker = trackerOn(page);
  await page.clock.setFixedTime(`${MONDAY}T12:00:00`);
  await tracker.open();
  await tracker.typeExamplePlan();
  const release = await holdRequests(page, '**/api/tracker/initiate-update/session');
  await tracker.press('Calculate');
  await expect(page.getByText('Calculating...')).toBeVisible();
  await tracker.choose('Day', 'Tuesday');
  await expect(tracker.field('Init. Balance')).toHaveValue('');
  await tracker.field('Init. Balance').fill('222');

  const answered = page.waitForResponse('**/api/tracker/initiate-update/session');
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
  await tracker.press('Calculate');
  await toastWith(page, 'Please fill all first row fields.').hover();
  await tracker.typeExamplePlan();
  await tracker.button('All figures').click();
  await tracker.button('Close dialog').click();
  await tracker.button('Exit full screen').click();
  await expect(page.getByRole('complementary', { name: 'Sidebar' })).toBeVisible();
  await expect(tracker.output('Lot Size')).toHaveText('7.00');
});

test('the risk of a plan shows before it is saved, at a win rate of choice', async ({
  page,
  member,
}) => {
  const tracker = trackerOn(page);
  const risk = page.getByRole('region', { name: 'Ladder and risk' });
  await recordDay(member, '2026-05-25', 'lw'.repeat(15), { target: '100' });
  await tracker.open();
  await tracker.typeExamplePlan();
  await tracker.field('Win rate').fill('55');
  await expect(risk).toContainText(
    /costs 721\.05, or 72\.11%.* 7\.23% of days.* 36\.25% of six-day weeks/,
  );
  await tracker.button('Use my own: 50.00% of 30 trades').click();
  await expect(risk).toContainText('57.28%');
  await tracker.field('M: Multiplier').fill('2');
  await expect(risk.getByRole('alert')).toContainText('This payout needs ×2.25');
  await tracker.button('Compare modes').click();
  await expect(page.getByRole('dialog').getByRole('rowheader')).toHaveCount(5);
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

test('a prefill never offers a balance that has moved since', async ({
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
  await expect(page.getByText('Your last day could not be loaded')).toBeVisible();
  await expect(tracker.field('Init. Balance')).toHaveValue('');
  await page.unrouteAll();
  await tracker.button('Retry').click();
  await expect(tracker.field('Init. Balance')).toHaveValue('993.00');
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
  await expect(toastWith(page, 'another tab or on another device')).toBeVisible();
  await expect(tracker.field('StopLoss')).toHaveValue('200.00');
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
