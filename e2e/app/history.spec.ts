import { readSheet } from 'read-excel-file/node';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from '../../apps/api/demo/start-demo.ts';
import { EXAMPLE_INPUT } from '../../packages/tracker-kit/test/example-days.ts';
import { holdToken, signInByApi, type Account } from './support/accounts.ts';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  FAILED_REQUEST,
  holdRequests,
  test,
  toastWith,
} from './support/fixtures.ts';
import { MONDAY, recordDay, trackerOn, TUESDAY } from './support/tracker.ts';

/** A week with a Sunday plan, worth −0.35, after a Saturday that belongs to the week before. */
async function recordWeek(member: Account) {
  await recordDay(member, '2026-05-16', 'www');
  await recordDay(member, '2026-05-17', 'w');
  await recordDay(member, MONDAY, 'llx', { init_balance: '2000', mode_perc: '0.35' });
  await recordDay(member, '2026-05-23', 'www', { mode: 'SAFE' });
}

test('summary, export and history give one total for a week with a Sunday', async ({
  page,
  member,
}) => {
  const tracker = trackerOn(page);
  await recordWeek(member);
  await tracker.open();

  await tracker.button('Weekly Summary').click();
  const summary = page.getByRole('dialog', { name: 'Weekly Session Summary' });
  const total = summary
    .getByRole('row', { name: /Profit/ })
    .getByRole('cell')
    .last();
  await expect(summary.getByRole('columnheader').nth(1)).toHaveText('Sunday 17 May');
  await expect(total).toHaveText('−$0.35');
  await expectAccessible(page);
  await tracker.button('Previous week').click();
  await expect(summary.getByRole('columnheader').nth(1)).toHaveText('Monday 11 May');
  await expect(total).toHaveText('+$16.80');
  await page.keyboard.press('Escape');

  const downloading = page.waitForEvent('download');
  await tracker.button('Export').click();
  const file = await downloading;
  expect(file.suggestedFilename()).toBe('so-tracker-week-2026-05-17-to-2026-05-23.xlsx');
  const rows = await readSheet(await file.path());
  expect(rows.at(-1)?.[rows[0]!.indexOf('Profit')]).toBe(-0.35);
  await expect(toastWith(page, 'File downloaded successfully')).toBeVisible();

  await page.goto(`/history?period=Week&date=${MONDAY}`);
  await expect(tracker.figure('Statistics', 'Net profit')).toHaveText('−$0.35');
});

test('the export period goes back to Week, unless the export failed', async ({
  page,
  member: _member,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  const tracker = trackerOn(page);
  const period = page.getByRole('combobox', { name: 'Export period' });
  await tracker.open();
  await tracker.choose('Export period', 'Year');
  const downloading = page.waitForEvent('download');
  await tracker.button('Export').click();
  expect((await downloading).suggestedFilename()).toBe('so-tracker-year-2026.xlsx');
  await expect(period).toHaveText('Week');

  await page.route('**/api/tracker/{export,weekly}-summary*', (route) =>
    route.fulfill({ status: 500 }),
  );
  await tracker.choose('Export period', 'Month');
  await tracker.button('Export').click();
  await expect(
    toastWith(page, 'Something went wrong on the server. Please try again later.'),
  ).toBeVisible();
  await expect(period).toHaveText('Month');
});

test('history shows a month, reads by keyboard and as a table, and opens a day', async ({
  page,
  member,
}) => {
  const tracker = trackerOn(page);
  await recordWeek(member);
  await page.goto(`/history?date=${MONDAY}`);
  await expect(tracker.figure('Statistics', 'Net profit')).toHaveText('+$16.45');
  await expect(tracker.figure('Statistics', 'Win rate')).toHaveText('77.78%');
  await expect(tracker.figure('Statistics', 'Longest losing run')).toHaveText('2');
  await expect(tracker.figure('Statistics', 'Worst day')).toHaveText('−$22.75');
  await expect(page.getByRole('table', { name: 'Statistics by mode' }).getByRole('row')).toHaveText(
    [/Mode/, /^MODERATE−\$0\.35/, /^SAFE\+\$16\.80/],
  );

  await page.getByRole('slider').press('ArrowLeft');
  await expect(page.getByRole('slider')).toHaveAttribute(
    'aria-valuetext',
    '18 May 2026: result −$22.75, cumulative −$0.35, drawdown $22.75',
  );
  await tracker.button('Show table').click();
  await expect(page.getByRole('row', { name: /^23 May/ })).toHaveText(
    '23 May 2026+$16.80+$16.45$5.95',
  );

  await tracker.button('Next month').click();
  await expect(page.getByText('No days in this period')).toBeVisible();
  await tracker.button('Previous month').click();
  await page.getByRole('link', { name: 'Monday 18 May 2026: −$22.75' }).click();
  await expect(tracker.balance).toHaveText('1,977.25');
});

for (const theme of ['light', 'dark']) {
  test(`history is accessible on a phone in the ${theme} theme`, async ({ page, demo }) => {
    await holdToken(page, await signInByApi(demo, DEMO_ACCOUNTS.member.email, DEMO_PASSWORD));
    await page.addInitScript((value) => localStorage.setItem('theme', value), theme);
    await page.setViewportSize({ width: 360, height: 740 });
    for (const query of ['period=Month', 'period=Year', 'date=2020-01-01']) {
      await page.goto(`/history?${query}`);
      await expect(page.getByText('Net profit').first()).toBeVisible();
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
    }
  });
}

test('history shows no old total when a fresh read fails', async ({
  page,
  member,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  await recordDay(member, '2026-04-06', 'w');
  await page.goto('/history?date=2026-04-06');
  await expect(page.getByText('+$5.60').first()).toBeVisible();
  await page.getByRole('link', { name: 'Contact' }).click();
  await expect(page.getByText('+$5.60')).toHaveCount(0);
  await page.route('**/api/tracker/history*', (route) => route.abort());
  await page.goBack();
  await expect(page.getByText('Your history could not be loaded')).toBeVisible();
  await expect(page.getByText('+$5.60')).toHaveCount(0);
});

test('history is of one account, in its currency and by method, with no tie or deposit in it', async ({
  page,
  member,
}) => {
  const tracker = trackerOn(page);
  await recordDay(member, MONDAY, 'w');
  const real = { id: 'main', name: 'Real', currency: 'BRL', kind: 'real' };
  await member.call('PUT /tracker/accounts', real);
  await member.call('POST /tracker/accounts', { ...real, id: 'other', name: 'Other' });
  await member.call('POST /tracker/initiate-update/session', {
    ...EXAMPLE_INPUT,
    account_id: 'other',
    date: '2026-05-20',
  });
  await recordDay(member, TUESDAY, 'll', { max_steps: 1 });
  const marks = [{ marking_type: 'tie' }, { marking_type: 'cash', amount: '500' }];
  await member.call('POST /tracker/changes', {
    changes: marks.map((mark, index) => ({
      id: `c${index}`,
      date: TUESDAY,
      type: 'add',
      mark: { ...mark, id: `m${index}`, at: new Date().toISOString() },
    })),
  });

  await page.goto(`/history?date=${MONDAY}`);
  await expect(tracker.figure('Statistics', 'Net profit')).toHaveText('−R$8.40');
  await expect(page.getByText('2 days, 3 trades')).toBeVisible();
  await expect(
    page.getByRole('table', { name: 'Statistics by method' }).getByRole('row'),
  ).toHaveText([/Method/, /^Ladder\+R\$5\.60/, /^Flat−R\$14\.00/]);
});

test('history waits for a mark on a slow link, and says so if it cannot be sent', async ({
  page,
  member,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  const tracker = trackerOn(page);
  const profit = tracker.figure('Statistics', 'Net profit');
  await page.clock.setFixedTime(`${MONDAY}T12:00:00`);
  await recordDay(member, MONDAY);
  await tracker.open();
  const release = await holdRequests(page, '**/api/tracker/changes');
  await tracker.press('Lost Trade');
  await page.getByRole('link', { name: 'History' }).click();
  await expect(page.getByRole('heading', { name: 'History' })).toBeVisible();
  await expect(profit).toBeHidden();
  release();
  await expect(profit).toHaveText('−$7.00');

  await page.route('**/api/tracker/changes', (route) => route.abort());
  await page.goBack();
  await tracker.press('Lost Trade');
  await page.getByRole('link', { name: 'History' }).click();
  await expect(
    page.getByText('1 change on this device is not in these figures yet.'),
  ).toBeVisible();
});
