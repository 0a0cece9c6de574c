import {
  addDays,
  periodRange,
  PERIODS,
  pinMarks,
  profitCurve,
  statisticsOf,
  sumAmounts,
  type AnyMark,
  type DayRecord,
  type ListedTrade,
  type Review,
} from '@app/tracker-kit';
import fc from 'fast-check';
import readXlsxFile from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { anyPlan, decimal, settingsOf, weekTotals } from '../../../../test/any-day.ts';
import { PLAN, testServer, type Client } from '../../../../test/test-server.ts';
import { trackerOf } from '../../../../test/tracker-calls.ts';
import { saveDay } from '../days.ts';

const MONDAY = '2026-05-18';
const MAY = periodRange('Month', MONDAY);

const anyMark = fc
  .record({
    marking_type: fc.constantFrom('complete', 'loss', 'tie', 'closed', 'exit', 'cash'),
    stake: decimal(1n, 500_000n),
    broker_percent: decimal(5000n, 9999n),
    money: decimal(1n, 500_000n),
    asset: fc.constantFrom(undefined, 'EUR/USD', 'EUR/USD OTC', '__proto__'),
  })
  .map(({ marking_type, money, ...trade }): AnyMark => {
    if (marking_type === 'exit') return { marking_type };
    if (marking_type === 'cash') return { marking_type, amount: money };
    return { marking_type, ...trade, ...(marking_type === 'closed' && { returned: money }) };
  });

const timed = (date: string, marks: AnyMark[]): AnyMark[] =>
  marks.map((mark, index) => ({
    ...mark,
    at: new Date(Date.parse(date) + index * 20 * 60_000).toISOString(),
  }));

async function everyTrade(client: Client, query: object): Promise<ListedTrade[]> {
  const { trades, next } = (await client.get('/tracker/trades', query)).data;
  return next ? [...trades, ...(await everyTrade(client, { ...query, after: next }))] : trades;
}

const resultOf = (items: { result: string }[]) => sumAmounts(items.map(({ result }) => result));
const profitOf = (items: { profit: string }[]) => sumAmounts(items.map(({ profit }) => profit));

test('calendar, chart, weeks, breakdowns, trades, Summary and workbook give one total for any period and account', async () => {
  const api = await testServer();
  const first = '2025-12-25';
  const anyAccount = fc.constantFrom('main', 'other');
  const anyDays = fc.uniqueArray(
    fc.record({
      account_id: anyAccount,
      offset: fc.nat(14),
      plan: anyPlan(undefined, { mostSteps: 8 }),
      marks: fc.array(anyMark, { maxLength: 60, size: 'max' }),
    }),
    { selector: (day) => day.account_id + day.offset, minLength: 6, maxLength: 12 },
  );
  const anyView = fc.record({
    account_id: anyAccount,
    date: fc.nat(14).map((offset) => addDays(first, offset)),
    period: fc.constantFrom(...PERIODS),
    time_zone: fc.constantFrom('UTC', 'America/Sao_Paulo', 'Asia/Kolkata'),
  });

  await fc.assert(
    fc.asyncProperty(anyDays, anyView, fc.nat(), async (stored, view, pick) => {
      const member = await api.member();
      await member.post('/tracker/accounts', {
        id: 'other',
        name: 'B',
        currency: 'BRL',
        kind: 'demo',
      });
      const range = periodRange(view.period, view.date);
      const profits = [];
      for (const { account_id, offset, plan, marks } of stored) {
        const date = addDays(first, offset);
        const log = {
          ...plan,
          marks: pinMarks(plan, timed(date, marks)),
          earlier_plans: [],
          note: '',
        };
        const day = await saveDay(api.db, { user_id: member.id, account_id, date }, log);
        if (account_id === view.account_id && date >= range.from && date <= range.to)
          profits.push(day);
      }
      const total = profitOf(profits);
      const query = { ...view, ...range };

      const days: DayRecord[] = (await member.get('/tracker/history', query)).data;
      const { by, conduct }: Review = (await member.get('/tracker/review', query)).data;
      const summaries = [];
      for (const date of ['2025-12-25', '2026-01-01', '2026-01-08']) {
        summaries.push(...(await member.get('/tracker/weekly-summary', { ...view, date })).data);
      }
      const sheets = await readXlsxFile((await member.get('/tracker/export-summary', view)).raw);
      const sheetTotals = sheets.flatMap(({ data: [titles = [], ...rows] }) => {
        const column = titles.findIndex((title) => title === 'Profit' || title === 'Result');
        const cells = rows.map((row) => Number(row[column]).toFixed(2));
        return [sumAmounts(cells.slice(0, -1)), cells.at(-1)];
      });
      const totals = [
        profitOf(days),
        statisticsOf(days).net_profit,
        profitCurve(days).at(-1)?.cumulative ?? '0.00',
        profitOf(weekTotals(days, range)),
        ...Object.values(by).map(resultOf),
        resultOf(conduct.filter(({ key }) => key.endsWith('_plan'))),
        resultOf(await everyTrade(member, query)),
        profitOf(summaries.filter(({ date }) => date >= range.from && date <= range.to)),
        ...sheetTotals,
      ];
      expect(totals).toEqual(Array(17).fill(total));

      for (const [name, groups] of Object.entries({ ...by, conduct })) {
        const group = groups[pick % groups.length];
        if (!group) continue;
        const { data } = await member.get('/tracker/trades', { ...query, [name]: group.key });
        const trades = group.wins + group.losses + group.ties;
        expect(data.total, name).toEqual({ trades, ties: group.ties, result: group.result });
      }
    }),
    { seed: 14, numRuns: 12 },
  );
});

test('a review follows every mark, correction and reset, and fills in days that have no figures', async () => {
  const api = await testServer();
  const member = await api.member();
  const tracker = trackerOf(member);
  const year = periodRange('Year', MONDAY);
  const total = async () => resultOf((await member.get('/tracker/review', year)).data.by.asset);
  const plan = settingsOf();
  const marks = pinMarks(plan, Array(40).fill({ marking_type: 'loss', stake: '1' }));
  for (let offset = 0; offset < 70; offset++) {
    const key = { user_id: member.id, account_id: 'main', date: addDays(year.from, offset) };
    await saveDay(api.db, key, { ...plan, marks, earlier_plans: [], note: '' });
  }
  const dropped = await api.db.deleteFrom('day_reviews').executeTakeFirst();
  expect([dropped.numDeletedRows, await total()]).toEqual([70n, '-2800.00']);

  await tracker.plan();
  await tracker.mark('complete');
  expect(await total()).toBe('-2794.40');
  await member.post('/tracker/undo-mark', { date: MONDAY });
  await tracker.mark('loss');
  expect(await total()).toBe('-2807.00');
  await member.delete('/tracker/delete/day/session', { date: MONDAY });
  expect(await total()).toBe('-2800.00');
  expect((await (await api.member()).get('/tracker/review', year)).data.by.asset).toEqual([]);
});

test('a trade marked between two pages is neither doubled nor makes another go missing', async () => {
  const api = await testServer();
  const member = await api.member();
  const plan = settingsOf({ target: '500' });
  const marks = pinMarks(plan, Array(60).fill({ marking_type: 'complete' }));
  const key = { user_id: member.id, account_id: 'main', date: MONDAY };
  await saveDay(api.db, key, { ...plan, marks, earlier_plans: [], note: '' });
  const { trades, next } = (await member.get('/tracker/trades', MAY)).data;
  await trackerOf(member).mark('loss');
  const rest = await everyTrade(member, { ...MAY, after: next });
  expect([...trades, ...rest].map(({ id }) => id)).toEqual(marks.map(({ id }) => id).reverse());
});

async function writer() {
  const api = await testServer();
  const member = await api.member();
  let sent = 0;
  const send = async (...changes: object[]) =>
    (
      await member.post('/tracker/changes', {
        changes: changes.map((change) => ({ id: `c${sent++}`, date: MONDAY, ...change })),
      })
    ).data;
  const note = (text: string, more = {}) => ({ type: 'note', note: text, ...more });
  const notes = async (query = {}) => (await member.get('/tracker/notes', query)).data;
  return { api, member, send, note, notes };
}

test('a date with no plan holds a note, stays unplanned, and hands the note to its first plan', async () => {
  const { member, send, note, notes } = await writer();
  const { results } = await send(note('Day off'), note('Unseen', { replaces: '' }));
  expect(results).toMatchObject([{ status: 'applied' }, { code: 'note_changed' }]);
  expect((await member.get('/tracker/history', MAY)).data).toEqual([]);
  expect((await member.get('/tracker/review', MAY)).data.noted).toEqual([MONDAY]);
  expect((await member.get('/auth/account/export')).body.notes_without_a_plan).toEqual([
    { account_id: 'main', date: MONDAY, note: 'Day off' },
  ]);

  expect((await trackerOf(member).plan()).data.note).toBe('Day off');
  const date = '2026-05-19';
  const plan = { type: 'plan', settings: PLAN, date };
  const { days } = await send(note('A', { date }), plan, note('B', { date, replaces: 'A' }));
  expect(days).toMatchObject([{ note: 'B' }]);
  expect((await notes()).notes).toEqual([
    { date, note: 'B' },
    { date: MONDAY, note: 'Day off' },
  ]);
});

test('an account that holds only a note is not removed until the note is cleared', async () => {
  const { member, send, note } = await writer();
  await member.post('/tracker/accounts', { id: 'b', name: 'B', currency: 'BRL', kind: 'demo' });
  await send(note('Keep me', { account_id: 'b' }));
  expect((await member.delete('/tracker/accounts', { id: 'b' })).code).toBe('account_in_use');
  await send(note('', { account_id: 'b' }));
  expect((await member.delete('/tracker/accounts', { id: 'b' })).status).toBe(200);
});

test('notes are found by any of their words, whatever the case and accents, a page at a time', async () => {
  const { api, member, send, note, notes } = await writer();
  await send(note('Sessão ruim: 100% ANSIEDADE', { date: '2020-01-01' }));
  const owner = { user_id: member.id, account_id: 'main', note: 'Calm' };
  const calm = Array.from({ length: 230 }, (_, day) => ({ ...owner, date: addDays(MONDAY, day) }));
  await api.db.insertInto('loose_notes').values(calm).execute();

  for (const search of ['ansiedade sessao', '100%', ' RUIM ']) {
    expect(await notes({ search })).toMatchObject({ notes: [{ date: '2020-01-01' }], next: null });
  }
  expect((await notes({ search: 'c_lm' })).notes).toEqual([]);
  const { next } = await notes({ search: 'calm' });
  expect((await notes({ search: 'calm', to: next })).notes[0].date).toBe(addDays(MONDAY, 179));
});

test('the week of 1 January 1970 can be read, and an earlier date is told the range', async () => {
  const member = await (await testServer()).member();
  for (const path of ['history', 'review', 'trades', 'limit-breaches']) {
    const reply = await member.get(`/tracker/${path}`, periodRange('Week', '1970-01-01'));
    expect(reply.status, path).toBe(200);
  }
  expect((await member.get('/tracker/weekly-summary', { date: '1969-12-31' })).body.errors).toEqual(
    {
      date: 'Date must be between 1970-01-01 and 2999-12-31.',
    },
  );
  const { body } = await member.get('/tracker/review', { ...MAY, time_zone: 'Mars/Olympus' });
  expect(body.errors.time_zone).toContain('such as America/Sao_Paulo');
});
