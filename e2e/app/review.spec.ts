import type { Locator } from '@playwright/test';
import { readSheet } from 'read-excel-file/node';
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

test.use({ timezoneId: 'America/Sao_Paulo' });

/** 60 wins of 5.60 on one asset, then two losses of 500 on another, from 20:00 in São Paulo. */
async function recordEvening(member: Account) {
  await recordDay(member, MONDAY, '', { target: '400', max_steps: 1 });
  const marks = Array.from({ length: 62 }, (_, index) => ({
    id: `m${index}`,
    at: new Date(Date.parse(`${MONDAY}T23:00:00Z`) + index * 30_000).toISOString(),
    ...(index < 60
      ? { marking_type: 'complete', asset: 'EUR/USD OTC' }
      : { marking_type: 'loss', asset: 'Gold & <b>', stake: '500' }),
  }));
  const changes = marks.map((mark) => ({ id: mark.id, date: MONDAY, type: 'add', mark }));
  await member.call('POST /tracker/changes', { changes });
}

test('on a phone, History says what cost the money, and leads to those trades', async ({
  page,
  member,
}) => {
  const tracker = trackerOn(page);
  await recordEvening(member);
  await recordDay(member, '2026-05-11', 'w');
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(`/history?date=${MONDAY}`);
  await expect(page.getByText(/only for flat stakes/)).toBeVisible();
  await expect(tracker.figure('Weeks', 'Worst week')).toHaveText('−$664.00');
  await expect(page.getByRole('link', { name: /^Monday 18 May/ })).toHaveText(/^18\s+−664$/, {
    useInnerText: true,
  });
  await expect(page.getByText('Clearly above break-even: EUR/USD OTC.')).toBeVisible();
  await expect(page.getByText('2 trades left the plan and cost $1,000.00.')).toBeVisible();

  await page.getByRole('radio', { name: 'Hour' }).click();
  await page.getByRole('link', { name: /^20:00–20:59 62 trades/ }).click();
  const list = page.getByRole('region', { name: 'Trades' });
  await expect(list.getByRole('status')).toHaveText('62 trades −$664.00');
  await expect(list.getByRole('heading', { name: 'Trades' })).toBeInViewport();
  await expect(list.getByRole('link')).toHaveCount(50);
  await tracker.button('Show more').click();
  await expect(list.getByRole('link')).toHaveCount(62);

  await tracker.button('Filters').click();
  await tracker.choose('Asset', 'Gold & <b>');
  await page.reload();
  await expect(list.getByRole('link')).toHaveText([
    /^20:30 Gold & <b>.*Above the suggestion/,
    /^20:30/,
  ]);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await tracker.button('Clear all').click();
  await expect(list.getByRole('status')).toHaveText('63 trades −$658.40');
  await page.goBack();
  await expect(page.getByRole('radio', { name: 'Hour' })).toBeChecked();
});

test('History exports its period, says when that failed, and opens any week of the Summary', async ({
  page,
  member,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  const tracker = trackerOn(page);
  await recordDay(member, '1970-01-01', 'w');
  await page.goto('/history?period=Week&date=1970-01-01');
  await expect(tracker.figure('Statistics', 'Net profit')).toHaveText('+$5.60');
  await expect(tracker.button('Previous week')).toBeDisabled();
  await tracker.button('Weekly Summary').click();
  const summary = page.getByRole('dialog');
  await expect(summary.getByRole('columnheader').nth(1)).toHaveText('Thursday 1 Jan');
  await summary.getByRole('button', { name: 'Next week' }).click();
  await expect(summary.getByRole('columnheader').nth(1)).toHaveText('Monday 5 Jan');
  await page.keyboard.press('Escape');

  await tracker.choose('Period', 'Year');
  await expect(tracker.button('Next year')).toBeVisible();
  await page.route('**/export-summary*', (route) => route.fulfill({ status: 502 }), { times: 1 });
  await tracker.button('Export').click();
  await expect(
    toastWith(page, 'The export failed, and no file was saved. The server did not answer.'),
  ).toBeVisible();
  const downloading = page.waitForEvent('download');
  await tracker.button('Export').click();
  const file = await downloading;
  expect(file.suggestedFilename()).toBe('so-tracker-year-1970.xlsx');
  expect((await readSheet(await file.path(), 'Trades')).at(-1)).toContain(5.6);
});

test('History keeps both of two choices, when the second comes before the first is drawn', async ({
  page,
  member,
}) => {
  await recordDay(member, MONDAY, 'w');
  await page.goto('/history?period=Month&date=2026-06-15');
  const trades = page.getByRole('radio', { name: 'Trades' });
  await trackerOn(page)
    .button('Previous month')
    .evaluate(
      (previous: HTMLElement, view) => {
        previous.click();
        (view as HTMLElement).click();
      },
      await trades.elementHandle(),
    );
  await expect(trades).toBeChecked();
  await expect(page).toHaveURL(/date=2026-05/);
});

test('a late search does not call back a reader who has left History', async ({ page, member }) => {
  await recordDay(member, MONDAY, 'w');
  const release = await holdRequests(page, /import-page.*\.js$/);
  await page.goto('/history?view=notes');
  await page.getByRole('searchbox').waitFor();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByRole('searchbox').fill('calm');
  await page.getByRole('complementary').getByRole('link', { name: 'Import' }).click();
  await page.clock.runFor(1000);
  await expect(page).toHaveURL('/import');
  release();
});

test('a note that arrives late does not push Export from under a finger', async ({
  page,
  member: _member,
}) => {
  const tracker = trackerOn(page);
  const topOf = async (part: Locator) => (await part.boundingBox())!.y;
  const gap = async () =>
    (await topOf(tracker.button('Set limits'))) - (await topOf(tracker.button('Export')));
  const release = await holdRequests(page, '**/api/tracker/notes?*');
  await tracker.open(TUESDAY);
  const before = await gap();
  release();
  await expect(tracker.field('Note on the day')).toBeEditable();
  expect(await gap()).toBe(before);
});

test('a note on a day with no plan outlasts a lost link, is marked and found, and stays once the day is planned', async ({
  page,
  member,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  const tracker = trackerOn(page);
  const note = tracker.field('Note on the day');
  await tracker.open(TUESDAY);
  await page.route('**/api/tracker/changes', (route) => route.abort());
  await note.fill('Sessão de descanso');
  await note.blur();
  await expect(toastWith(page, 'The note is not saved yet')).toBeVisible();

  // As when the tab is killed: a last try, made while the page unloads, can slip past the route.
  await page.evaluate(() =>
    addEventListener('visibilitychange', (event) => event.stopPropagation(), true),
  );
  await page.goto(`/history?view=notes&date=${TUESDAY}`);
  await expect(note).toHaveValue('Sessão de descanso');
  await page.unroute('**/api/tracker/changes');
  await tracker.button('Save note').click();
  const found = page.getByRole('link', { name: 'Tuesday 19 May 2026 Sessão de descanso' });
  await expect(found).toBeVisible();
  await page.getByRole('radio', { name: 'Overview' }).click();
  await expect(page.getByRole('link', { name: /19 May 2026: no plan, with a note/ })).toBeVisible();

  await page.goto('/history?view=notes&date=2020-01-01');
  await expect(page.getByText('No notes in this period')).toBeVisible();
  await page.getByRole('searchbox').fill('SESSAO');
  await expect(found).toBeVisible();
  await expectAccessible(page);
  await recordDay(member, TUESDAY, 'w');
  expect((await storedDay(member, TUESDAY)).note).toBe('Sessão de descanso');
});
