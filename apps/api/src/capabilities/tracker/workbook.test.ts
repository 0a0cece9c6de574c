import { addDays, pinMarks, sumAmounts } from '@app/tracker-kit';
import { readSheet } from 'read-excel-file/node';
import { expect, onTestFinished, test, vi } from 'vitest';
import { settingsOf } from '../../../test/any-day.ts';
import { testServer, type Client } from '../../../test/test-server.ts';
import { trackerOf } from '../../../test/tracker-calls.ts';
import type { SummaryRow } from '../../contract.ts';
import { saveDay } from './days.ts';

const MARKS = {
  '2025-12-27': ['complete'],
  '2026-01-03': ['loss', 'loss', 'exit'],
  '2025-12-28': ['complete', 'complete'],
  '2025-12-31': ['loss'],
  '2026-01-01': ['loss', 'complete'],
  '2026-01-04': ['complete', 'complete', 'complete'],
  '2026-01-31': ['loss', 'loss', 'loss'],
  '2026-02-01': ['complete'],
};

async function trader() {
  const api = await testServer();
  const member = await api.member();
  for (const [date, marks] of Object.entries(MARKS)) {
    const tracker = trackerOf(member, { date });
    await tracker.plan();
    for (const mark of marks) await tracker.mark(mark);
  }
  await trackerOf(await api.member(), { date: '2025-12-30' }).plan();
  return member;
}

async function exported(client: Client, query: object) {
  const { raw, headers } = await client.get('/tracker/export-summary', query);
  const [titles = [], ...rows] = await readSheet(raw);
  const records = rows.map((row) =>
    Object.fromEntries(titles.map((title, index) => [title, row[index]])),
  );
  return { headers, days: records.slice(0, -1), totals: records.at(-1) };
}

test("summary and export agree to the cent on a week with a Sunday and a year's end", async () => {
  const member = await trader();
  const rows: SummaryRow[] = (await member.get('/tracker/weekly-summary', { date: '2026-01-02' }))
    .data;
  expect(rows).toMatchObject([
    {
      date: '2025-12-28',
      day: 'Sunday',
      profit: '11.20',
      current_balance: '1011.20',
      session_statuses: ['completed', 'completed'],
    },
    { date: '2025-12-31', day: 'Wednesday', profit: '-7.00' },
    { date: '2026-01-01', day: 'Thursday', profit: '5.60' },
    { date: '2026-01-03', day: 'Saturday', profit: '-22.75', session_statuses: ['exited'] },
  ]);

  const { days, totals } = await exported(member, { period: 'Week', date: '2025-12-28' });
  expect(days).toMatchObject(
    rows.map((row) => ({
      Date: new Date(row.date),
      Day: row.day,
      Profit: Number(row.profit),
      Balance: Number(row.current_balance),
    })),
  );
  expect(sumAmounts(rows.map((row) => row.profit))).toBe('-12.95');
  expect(totals).toMatchObject({
    Date: 'Total',
    Profit: -12.95,
    Completed: 3,
    Exited: 1,
    'Trades won': 3,
    'Trades lost': 4,
    Balance: null,
  });
});

test('a month or year holds its own days, is named for them, and its profit column sums to its total', async () => {
  const member = await trader();
  for (const [period, date, name, count, profit] of [
    ['Week', '2026-01-31', 'week-2026-01-25-to-2026-01-31', 1, -58.19],
    ['Month', '2026-01-15', 'month-2026-01', 4, -58.54],
    ['Month', '2025-12-01', 'month-2025-12', 3, 9.8],
    ['Year', '2025-06-01', 'year-2025', 3, 9.8],
    ['Year', '2026-12-31', 'year-2026', 5, -52.94],
    ['Month', '2024-02-29', 'month-2024-02', 0, 0],
  ] as const) {
    const { headers, days, totals } = await exported(member, { period, date });
    expect(headers).toMatchObject({
      'content-type': 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
      'content-disposition': `attachment; filename="so-tracker-${name}.xlsx"`,
    });
    expect([days.length, totals?.Profit], name).toEqual([count, profit]);
    expect(days.reduce((sum, day) => sum + day.Profit, 0)).toBeCloseTo(profit, 6);
  }
});

test.each(['America/Chicago', 'Pacific/Kiritimati'])(
  'a server in %s defaults to this week in UTC, and shifts no date',
  async (zone) => {
    vi.stubEnv('TZ', zone);
    onTestFinished(() => void vi.unstubAllEnvs());
    const member = await (await testServer()).member();
    await trackerOf(member).plan();
    expect((await member.get('/tracker/weekly-summary')).data).toMatchObject([
      { date: '2026-05-18', day: 'Monday' },
    ]);
    expect((await exported(member, {})).days).toMatchObject([
      { Date: new Date('2026-05-18'), Day: 'Monday' },
    ]);
  },
);

test('a user has one export under way at a time, and may ask again once they have hung up', async () => {
  const { api, member, url, download } = await longRecord(40);
  const other = await api.member();
  const path = '/tracker/export-summary';
  const underWay = await download();
  const replies = await Promise.all([member, other].map((client) => client.get(path)));
  expect(replies.map(({ status }) => status)).toEqual([429, 200]);
  await underWay.body?.cancel();
  await expect.poll(async () => (await member.get(path)).status).toBe(200);

  const hangUp = new AbortController();
  api.app.server.once('request', () => setImmediate(() => hangUp.abort()));
  const headers = { authorization: `Bearer ${member.token}` };
  await expect(fetch(`${url}/api${path}`, { headers, signal: hangUp.signal })).rejects.toThrow(
    'aborted',
  );
  await expect.poll(async () => (await member.get(path)).status).toBe(200);
  expect(api.logged).toEqual([]);
});

test('the trade sheet has time, asset, direction and account, and a note reads back as typed', async () => {
  const member = await (await testServer()).member();
  await trackerOf(member).plan();
  await trackerOf(member).note('_x0041_ stays');
  const at = '2026-05-18T10:02:00.000Z';
  const mark = { id: 'm', at, marking_type: 'loss', asset: '@Gold', direction: 'down' };
  await member.post('/tracker/changes', {
    changes: [{ id: 'c', date: '2026-05-18', type: 'add', mark }],
  });
  expect((await exported(member, {})).days).toMatchObject([
    { Note: '_x0041_ stays', 'Sessions planned': 9 },
  ]);
  const [titles, row] = await readSheet(
    (await member.get('/tracker/export-summary')).raw,
    'Trades',
  );
  expect([titles?.slice(-5), row?.slice(-5)]).toEqual([
    ['Time (UTC)', 'Asset', 'Direction', 'Currency', 'Account'],
    [at, '@Gold', 'Down', 'USD', 'Main'],
  ]);
});

/** A listening server, and a member with days of 400 trades from 1 January 2026. */
async function longRecord(days: number) {
  const api = await testServer({ PORT: '0' });
  const member = await api.member();
  const plan = settingsOf();
  const marks = pinMarks(plan, Array(400).fill({ marking_type: 'tie' }));
  for (let day = 0; day < days; day++) {
    const key = { user_id: member.id, account_id: 'main', date: addDays('2026-01-01', day) };
    await saveDay(api.db, key, { ...plan, marks, earlier_plans: [], note: '' });
  }
  const url = await api.listen();
  const address = `${url}/api/tracker/export-summary?period=Year`;
  const headers = { authorization: `Bearer ${member.token}` };
  return { api, member, url, download: () => fetch(address, { headers }) };
}

test("another member's export ends while a long one is still being written", async () => {
  const { api, download } = await longRecord(40);
  const other = await api.member();
  const { body } = await download();
  const long = body?.pipeTo(new WritableStream()).then(() => 'long');
  const small = other.get('/tracker/export-summary').then(({ status }) => status);
  expect(await Promise.race([long, small])).toBe(200);
  await long;
});

test('a failure midway fails the download, and one at the start is an error reply', async () => {
  const { api, download } = await longRecord(3);
  const damage = (date: string) =>
    api.db.updateTable('days').set({ marks: '[' }).where('date', '=', date).execute();
  await damage('2026-01-03');
  await expect((await download()).arrayBuffer()).rejects.toThrow('terminated');
  expect(api.logged).toEqual([expect.stringContaining('A download was cut short')]);

  await damage('2026-01-01');
  const reply = await download();
  expect([reply.status, reply.headers.get('content-disposition')]).toEqual([500, null]);
  expect(await reply.json()).toMatchObject({ code: 'server_error' });
});
