import {
  addDays,
  periodRange,
  pinMarks,
  PERIODS,
  profitCurve,
  statisticsOf,
  sumAmounts,
} from '@app/tracker-kit';
import fc from 'fast-check';
import { readSheet } from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { anyDay } from '../../../test/any-day.ts';
import { testServer } from '../../../test/test-server.ts';
import { trackerOf } from '../../../test/tracker-calls.ts';
import { trackerDay } from './day-schemas.ts';
import { saveDay } from './days.ts';

/** One column of a sheet: its rows as two-decimal text, then its total. */
async function column(file: Buffer, sheet: string, title: string) {
  const [titles = [], ...rows] = await readSheet(file, sheet);
  const values = rows.map((row) => Number(row[titles.indexOf(title)]).toFixed(2));
  return { rows: values.slice(0, -1), total: values.at(-1) };
}

test('history, statistics, summary and export agree to the cent on any history', async () => {
  const api = await testServer();
  const first = '2025-12-25';
  const anyHistory = fc.uniqueArray(fc.tuple(fc.nat(14), anyDay), {
    selector: ([offset]) => offset,
    maxLength: 8,
  });
  await fc.assert(
    fc.asyncProperty(
      anyHistory,
      fc.nat(14),
      fc.constantFrom(...PERIODS),
      async (history, at, period) => {
        const member = await api.member();
        for (const [offset, day] of history) {
          const key = { user_id: member.id, account_id: 'main', date: addDays(first, offset) };
          const marks = pinMarks(day, day.marks);
          await saveDay(api.db, key, { ...day, marks, earlier_plans: [], note: '' });
        }
        const date = addDays(first, at);
        const range = periodRange(period, date);
        const profits = history
          .filter(
            ([offset]) =>
              addDays(first, offset) >= range.from && addDays(first, offset) <= range.to,
          )
          .toSorted(([a], [b]) => a - b)
          .map(([, day]) => day.profit);
        const total = sumAmounts(profits);

        const records = (await member.get('/tracker/history', range)).data;
        expect(profitCurve(records).map((point) => point.profit)).toEqual(profits);
        expect(statisticsOf(records).net_profit).toBe(total);

        const { raw } = await member.get('/tracker/export-summary', { period, date });
        expect(await column(raw, 'Days', 'Profit')).toEqual({ rows: profits, total });
        const trades = await column(raw, 'Trades', 'Result');
        expect([sumAmounts(trades.rows), trades.total]).toEqual([total, total]);
        expect(trades.rows).toHaveLength(statisticsOf(records).trades);

        const week = (await member.get('/tracker/history', periodRange('Week', date))).data;
        expect((await member.get('/tracker/weekly-summary', { date })).data).toMatchObject(
          week.map(({ date: each, profit }: { date: string; profit: string }) => ({
            date: each,
            profit,
          })),
        );
      },
    ),
    { seed: 20260518, numRuns: 25 },
  );
});

test('history covers up to 366 days, in date order, of the caller alone', async () => {
  const api = await testServer();
  const member = await api.member();
  for (const date of ['2028-12-31', '2028-01-01', '2029-01-01'])
    await trackerOf(member, { date }).plan();
  await trackerOf(await api.member(), { date: '2028-06-01' }).plan();
  const history = (from: string, to: string) => member.get('/tracker/history', { from, to });

  expect((await history('2028-01-01', '2028-12-31')).data).toMatchObject([
    { date: '2028-01-01', profit: '0.00' },
    { date: '2028-12-31', profit: '0.00' },
  ]);
  for (const to of ['2029-01-01', '2027-12-31', '2028-02-30']) {
    const { status, body } = await history('2028-01-01', to);
    expect([status, Object.keys(body.errors)]).toEqual([422, ['to']]);
  }
});

test("a new day can start from the last one, and the win rate is the caller's own", async () => {
  const api = await testServer();
  const [member, other] = [await api.member(), await api.member()];
  for (const date of ['2026-05-11', '2026-05-15', '2026-05-18'])
    await trackerOf(member, { date }).plan();
  for (const type of ['loss', 'loss', 'complete', 'exit'])
    await trackerOf(member, { date: '2026-05-15' }).mark(type);

  const date = '2026-05-18';
  expect((await member.get('/tracker/previous-day', { date })).data).toMatchObject({
    date: '2026-05-15',
    current_balance: '1005.60',
  });
  expect((await member.get('/tracker/win-rate')).data).toEqual({
    trades: 3,
    wins: 1,
    win_percent: '33.33',
  });
  expect((await other.get('/tracker/previous-day', { date })).body).toMatchObject({
    success: false,
    data: null,
  });
  expect((await other.get('/tracker/win-rate')).data.win_percent).toBeNull();
});

test('a note holds 2,000 characters, survives marks and planning, and follows the revision', async () => {
  const tracker = trackerOf(await (await testServer()).member());
  expect((await tracker.note('Too early')).status).toBe(409);
  const { revision } = (await tracker.plan()).data;
  const note = 'é'.repeat(2000);
  expect((await tracker.note(note, { revision })).status).toBe(200);
  expect((await tracker.note('Unseen', { revision })).code).toBe('stale_revision');
  expect((await tracker.note(`${note}!`)).body.errors).toEqual({
    note: 'Note can have at most 2000 characters.',
  });
  await tracker.plan({ target: '60' });
  expect((await tracker.mark('loss')).data.note).toBe(note);
});

test.each(['=1+1', '+cmd|x', '@SUM(A1)', '<b>"bold"</b> & ]]>', 'two\nlines', '007'])(
  'the note %j stays text in the export',
  async (note) => {
    const member = await (await testServer()).member();
    await trackerOf(member).plan();
    await trackerOf(member).note(note);
    const [titles = [], row] = await readSheet((await member.get('/tracker/export-summary')).raw);
    expect(row?.[titles.indexOf('Note')]).toBe(note);
  },
);

test('a day is sent exactly as the OpenAPI document describes it', async () => {
  const tracker = trackerOf(await (await testServer()).member());
  await tracker.plan();
  await tracker.mark('complete', { broker_percent: '70' });
  const { data } = await tracker.mark('loss');
  expect(trackerDay.parse(data)).toEqual(data);
});

test('planning a date that was seen empty is refused once it has a plan', async () => {
  const tracker = trackerOf(await (await testServer()).member());
  expect((await tracker.plan({ revision: 'none' })).status).toBe(200);
  expect(await tracker.plan({ revision: 'none', target: '60' })).toMatchObject({
    code: 'stale_revision',
    data: { target: '50.00' },
  });
});
