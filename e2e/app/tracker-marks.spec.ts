import { expect, FAILED_REQUEST, holdRequests, test } from './support/fixtures.ts';
import {
  MONDAY,
  recordDay,
  storedDay,
  storedMarks,
  trackerOn,
  TUESDAY,
} from './support/tracker.ts';

const CHANGES = '**/api/tracker/changes';

test.beforeEach(async ({ page, member }) => {
  await recordDay(member, MONDAY, '', { stop_loss: '100' });
  await trackerOn(page).open();
});

test('marks show before the server answers, and are saved in order', async ({ page, member }) => {
  const tracker = trackerOn(page);
  const release = await holdRequests(page, CHANGES);
  for (const name of ['Lost Trade', 'Mark Complete', 'Exit Session', 'Lost Trade'])
    await tracker.press(name);
  await page.keyboard.type('luw');
  await expect(tracker.balance).toHaveText('1,011.20');
  await expect(page.locator('[data-slot=loading-overlay]:not(:empty)')).toHaveCount(0);
  expect(await storedMarks(member)).toBe('');

  // Still saved after the trader has turned to another page.
  await page.getByRole('link', { name: 'Contact' }).click();
  release();
  await expect.poll(() => storedMarks(member)).toBe('lwxlw');
});

test('a double click or a held key is one mark, and two clicks are two', async ({
  page,
  member,
}) => {
  const tracker = trackerOn(page);
  await tracker.button('Mark Complete').dblclick();
  await tracker.press('Lost Trade');
  await tracker.press('Lost Trade');
  await tracker.button('Exit Session').focus();
  for (const key of ['Enter', 'w']) {
    await page.keyboard.down(key);
    await page.waitForTimeout(350);
    await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  await expect.poll(() => storedMarks(member)).toBe('wllxw');
});

test('a mark whose reply is lost counts once', async ({ page, member, expectedErrors }) => {
  expectedErrors.push(FAILED_REQUEST);
  const tracker = trackerOn(page);
  await page.route(CHANGES, (route) => route.fetch().then(() => route.abort()), { times: 2 });
  await page.keyboard.type('lw');
  await expect(tracker.balance).toHaveText('1,005.60');
  await expect(tracker.saved).toBeVisible();
  expect(await storedMarks(member)).toBe('lw');
});

test('a tab that has not seen the last mark keeps its own too, and catches up on focus', async ({
  page,
  member,
}) => {
  const tracker = trackerOn(page);
  const markElsewhere = () =>
    member.call('POST /tracker/mark-session', { date: MONDAY, marking_type: 'loss' });
  await markElsewhere();
  await page.keyboard.type('w');
  await expect(tracker.balance).toHaveText('998.60');
  expect(await storedMarks(member)).toBe('lw');

  await markElsewhere();
  await tracker.refocus();
  await expect(tracker.nextStake).toHaveText('15.75');
});

test('a stake that risks the stop loss is recorded only after asking', async ({ page, member }) => {
  const tracker = trackerOn(page);
  await page.keyboard.type('lll');
  await expect(tracker.message).toHaveText(
    'Stop: losing the next stake of 79.74 would pass your stop loss of 100.00.',
  );
  await tracker.button('Lost Trade').dblclick();
  await tracker.press("Don't record");
  await tracker.press('Mark Complete');
  await tracker.press('Record the win');
  await expect(page.getByText('1 stop-loss breach')).toBeVisible();
  await expect.poll(() => storedMarks(member)).toBe('lllw');
});

test('a full day says that it is done, and its last mark can be undone', async ({ page }) => {
  const tracker = trackerOn(page);
  await page.keyboard.type('wwwwwwwweww');
  await expect(tracker.message).toHaveText(/ends at \+44\.80, 5\.20 short of the 50\.00 target/);
  await expect(
    page.getByRole('img', { name: 'Sessions: 8 completed, 1 exited, 0 pending' }),
  ).toBeVisible();
  await expect(tracker.button('Mark Complete')).toBeHidden();
  await expect(tracker.button('Exit Session')).toBeHidden();
  await tracker.press('Undo');
  await expect(tracker.message).toHaveText(/Session 9 of 9/);
});

test('a stake is copied, and a win carries its own payout', async ({ page, context }) => {
  const tracker = trackerOn(page);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await tracker.button('Copy next stake').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('7.00');
  await tracker.field('Payout').fill('72,5');
  await tracker.press('Mark Complete');
  await expect(tracker.trades).toHaveCount(1);
  await page.reload();
  await expect(tracker.balance).toHaveText('1,005.08');
});

test('a second day starts with one click, from where the first closed', async ({
  page,
  member,
}) => {
  const tracker = trackerOn(page);
  await page.keyboard.type('llw');
  await expect.poll(() => storedMarks(member)).toBe('llw');
  await tracker.open(TUESDAY);
  await expect(page.getByText(/Prefilled from Monday, 18 May 2026.*1,005\.60/)).toBeVisible();
  await tracker.button('Calculate').click();
  await expect(tracker.nextStake).toHaveText('7.04');
  await expect
    .poll(() => storedDay(member, TUESDAY))
    .toMatchObject({
      init_balance: '1005.60',
      stop_loss: '100.00',
    });
});

test('a whole day is planned and run by keyboard alone', async ({ page, member }) => {
  const tracker = trackerOn(page);
  const date = '2026-05-11';
  const mode = page.getByRole('combobox', { name: 'Mode' });
  await tracker.open(date);
  await expect(async () => {
    await page.keyboard.press('Tab');
    await expect(mode).toBeFocused({ timeout: 100 });
  }).toPass({ intervals: [0] });
  await page.keyboard.type('m');
  await expect(mode).toHaveText('MODERATE');
  for (const text of ['', '1000', '', '15', '80', '2.25']) {
    await page.keyboard.press('Tab');
    await page.keyboard.type(text);
  }
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Session Tracker' })).toBeFocused();
  await page.keyboard.type('llweuwlw');
  await expect(tracker.message).toHaveText(
    'Every session is filled. Target reached: the day ends at +16.80.',
  );
  await expect.poll(() => storedMarks(member, date)).toBe('llwwlw');
});

test('the keys stay off once turned off', async ({ page, member }) => {
  await page.getByRole('checkbox', { name: 'Keyboard shortcuts' }).uncheck();
  await trackerOn(page).open();
  await page.keyboard.type('wle');
  await trackerOn(page).press('Lost Trade');
  await expect.poll(() => storedMarks(member)).toBe('l');
});

test('a note stays text, records no mark, and is not cut short', async ({ page, member }) => {
  const tracker = trackerOn(page);
  const note = tracker.field('Note on the day');
  const text = '=1+1 <img src=x onerror=alert(1)>\nwell, we lost';
  await note.pressSequentially(text);
  await tracker.button('Save note').click();
  await expect.poll(() => storedDay(member, MONDAY)).toMatchObject({ note: text, marks: [] });
  await expect(tracker.saved).toBeVisible();
  await page.reload();
  await expect(note).toHaveValue(text);

  await note.fill('n'.repeat(2001));
  await note.blur();
  await expect(note).toHaveAccessibleDescription(
    'The note is too long to save: 2,001 of 2,000 characters.',
  );
  expect((await storedDay(member, MONDAY)).note).toBe(text);
});

for (const viewport of [
  { width: 360, height: 640 },
  { width: 390, height: 664 },
  { width: 375, height: 553 },
]) {
  test(`a double click on the stop-loss question does not reach the buttons under it at ${viewport.width} px`, async ({
    page,
    member,
  }) => {
    const tracker = trackerOn(page);
    await page.setViewportSize(viewport);
    await page.keyboard.type('llll');
    await tracker.button('Record the loss').waitFor();
    // Scrolled so that Undo lies right under the point that is clicked.
    const undo = page.locator('[aria-keyshortcuts=U]');
    const [over, under] = [
      (await tracker.button('Record the loss').boundingBox())!,
      (await undo.boundingBox())!,
    ];
    await page.evaluate((distance) => window.scrollBy(0, distance), under.y - over.y);
    await page.mouse.dblclick(under.x + under.width / 2, over.y + over.height / 2);
    await expect(tracker.nextStake).toHaveText('179.42');
    await expect(tracker.saved).toBeVisible();
    expect(await storedMarks(member)).toBe('llll');
  });
}

test('W records a win, not Wednesday, after a day was picked with the pointer', async ({
  page,
  member,
}) => {
  const tracker = trackerOn(page);
  await tracker.choose('Export period', 'Year');
  await page.getByRole('combobox', { name: 'Day' }).click();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('combobox', { name: 'Day' })).toBeFocused();
  await page.keyboard.type('w');
  await expect.poll(() => storedMarks(member)).toBe('w');
  await expect(tracker.button('Date')).toHaveText(MONDAY);
});

test('a note is saved when the page is left with Back', async ({ page, member }) => {
  await page.goto(`/history?date=${MONDAY}`);
  await page.getByRole('link', { name: /^Monday 18 May/ }).click();
  await trackerOn(page).field('Note on the day').fill('Left in a hurry');
  await page.goBack();
  await expect.poll(async () => (await storedDay(member, MONDAY)).note).toBe('Left in a hurry');
});

test('a note too long to save is still there after a visit to another page', async ({ page }) => {
  const note = trackerOn(page).field('Note on the day');
  await note.fill('n'.repeat(2001));
  await page.getByRole('link', { name: 'Contact' }).click();
  await expect(note).toBeHidden();
  await page.goBack();
  await expect(note).toHaveValue('n'.repeat(2001));
});

test('Reset Day works while a note is still being saved', async ({ page, member }) => {
  const tracker = trackerOn(page);
  const release = await holdRequests(page, CHANGES);
  await tracker.field('Note on the day').fill('Start again');
  await tracker.press('Reset Day');
  await page.getByRole('alertdialog').getByRole('button', { name: 'Reset Day' }).click();
  release();
  await expect(tracker.button('Calculate')).toBeVisible();
  expect(await storedDay(member, MONDAY)).toBeNull();
  await expect(page.getByRole('main').getByRole('alert')).toBeHidden();
});

test('a slow first read of the day never comes back in place of later marks', async ({ page }) => {
  const tracker = trackerOn(page);
  const release = await holdRequests(page, '**/api/tracker/get/**');
  await page.reload({ waitUntil: 'commit' });
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  release();
  await tracker.press('Lost Trade');
  await expect(tracker.saved).toBeVisible();
  await Promise.all([page.waitForResponse('**/api/tracker/get/**'), tracker.refocus()]);
  await expect(tracker.nextStake).toHaveText('15.75');
});
