import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { sumAmounts, type StatementTrade } from '@app/tracker-kit';
import { readStatement } from '@app/tracker-kit/statements';
import { readSheet } from 'read-excel-file/node';
import { describe, expect, test } from 'vitest';
import { atOnce, MONDAY, PASSWORD, testServer, type Client } from '../../../../test/test-server.ts';
import { trackerOf } from '../../../../test/tracker-calls.ts';
import { trackerDay } from '../day-schemas.ts';

const CASES = new URL('../../../../../../packages/tracker-kit/cases/statements/', import.meta.url);
const { timeZone, ...files } = JSON.parse(readFileSync(new URL('totals.json', CASES), 'utf8'));

const { date } = MONDAY;
const minute = (count: number, on = date) =>
  new Date(Date.parse(`${on}T10:00Z`) + count * 60_000).toISOString();
const row = (count: number, stake: string, result: string, on = date): StatementTrade => ({
  external_id: `${on}-${count}`,
  at: minute(count, on),
  date: on,
  asset: 'EUR/USD OTC',
  direction: 'up',
  stake,
  result,
});

const send = (client: Client, trades: object[], more = {}) =>
  client.post('/tracker/import', { broker: 'pocket-option', trades, ...more });
const dayOn = async (client: Client, on = date) =>
  (await trackerOf(client, { date: on }).read()).data;
const change = (client: Client, fields: object) =>
  client.post('/tracker/changes', { changes: [{ id: randomUUID(), date, ...fields }] });
const undo = (client: Client, id: string) => client.delete('/tracker/imports', { id });

/** A planned Monday with a win at 10:01, a win at 10:31 and a loss at 11:01. */
async function markedMonday() {
  const api = await testServer();
  const member = await api.member();
  await trackerOf(member).plan();
  for (const [count, marking_type, stake] of [
    [1, 'complete', '7'],
    [31, 'complete', '9'],
    [61, 'loss', '11'],
  ] as const) {
    await change(member, {
      type: 'add',
      mark: { id: `m${count}`, at: minute(count), marking_type, stake },
    });
  }
  const statement = [row(0, '7.00', '5.60'), row(30, '9.00', '-9.00'), row(120, '20.00', '17.00')];
  return { api, member, statement, before: await dayOn(member) };
}

test.each(Object.keys(files))(
  '%s gives its totals, and a second import adds nothing',
  async (name) => {
    const member = await (await testServer()).member();
    const read = await readStatement(readFileSync(new URL(name, CASES)), { timeZone });
    if (!read.ok) throw new Error(read.reason);
    const { broker, trades } = read;
    expect(
      (await send(member, trades.slice(0, 1), { broker, opening_balance: '2000' })).data.added,
    ).toBe(1);
    expect((await send(member, trades, { broker })).data).toMatchObject({
      added: trades.length - 1,
      held: 1,
    });
    expect((await send(member, trades, { broker })).data).toMatchObject({
      added: 0,
      held: trades.length,
      differences: [],
      import: null,
    });

    const { data } = await member.get('/tracker/history', { from: '2026-05-01', to: '2026-05-31' });
    const byDate = data.map((day: { date: string; profit: string }) => [day.date, day.profit]);
    expect(Object.fromEntries(byDate)).toEqual(files[name].result_by_date);
    const day = await dayOn(member);
    expect(trackerDay.parse(day)).toEqual(day);
    expect(day).toMatchObject({ imported: true, init_balance: '2000.00' });
  },
);

test('a preview answers like the import, and stores nothing', async () => {
  const { api, member, statement } = await markedMonday();
  const before = await api.everything();
  const { data: foreseen } = await send(member, statement, { preview: true });
  expect(await api.everything()).toBe(before);
  expect({ ...(await send(member, statement)).data, import: null }).toEqual(foreseen);
});

test('a trade is held by its id, on whatever date, and only in its own account', async () => {
  const member = await (await testServer()).member();
  const trade = row(0, '7.00', '5.60');
  expect(
    (await send(member, [trade, trade, { ...trade, external_id: 'same second' }])).data.added,
  ).toBe(2);
  const redated = { ...trade, date: '2026-08-05', at: minute(0, '2026-08-05') };
  expect((await send(member, [redated], { broker: 'Pocket Option' })).data.added).toBe(0);
  expect((await send(member, [redated], { broker: 'quotex' })).data.added).toBe(1);
  await member.post('/tracker/accounts', {
    id: 'demo',
    name: 'Demo',
    currency: 'USD',
    kind: 'demo',
  });
  expect((await send(member, [trade], { account_id: 'demo' })).data.added).toBe(1);
  expect((await send(member, [trade], { account_id: 'none' })).status).toBe(404);
});

test('two instances that get the same call store it once', async () => {
  const api = await testServer();
  const member = await api.member();
  const other = api.env.DATABASE_URL ? (await testServer(api.env)).clientFor(member.token) : member;
  const trades = Array.from({ length: 30 }, (_, count) => row(count, '1.00', '-1.00'));
  await atOnce(4, (index) => send(index % 2 ? member : other, trades, { import_id: 'one' }));
  expect((await dayOn(member)).profit).toBe('-30.00');
  expect((await member.get('/tracker/imports')).data).toMatchObject([
    { added: 30, added_net: '-30.00' },
  ]);
});

test('a trade that was removed, or reset with its day, can be imported again', async () => {
  const member = await (await testServer()).member();
  const trades = [row(0, '7.00', '5.60'), row(5, '7.00', '-7.00')];
  await send(member, trades);
  await trackerOf(member).undo();
  expect((await send(member, trades)).data.added).toBe(1);
  await trackerOf(member).reset();
  await trackerOf(member).plan();
  expect((await send(member, trades)).data.added).toBe(2);
  expect(await dayOn(member)).not.toHaveProperty('imported');
});

describe('an imported day', () => {
  test('has a mark that the trader adds to it paired with its row', async () => {
    const member = await (await testServer()).member();
    await send(member, [row(0, '7.00', '5.60')]);
    const mark = { id: 'own', at: minute(31), marking_type: 'loss', stake: '9' };
    await change(member, { type: 'add', mark });
    expect((await send(member, [row(30, '9.00', '-9.00')])).data.added).toBe(0);
  });

  test('borrows the latest plan, and opens at the close before it, else at the opening balance', async () => {
    const member = await (await testServer()).member();
    await trackerOf(member).plan({ mode: 'SAFE', mode_perc: '0.4', init_balance: '3000' });
    const dates = ['2026-05-20', '2026-05-04', '2026-05-01'];
    await send(
      member,
      dates.map((on) => row(0, '10.00', '-10.00', on)),
      { opening_balance: '900' },
    );
    const days = await Promise.all(dates.map((on) => dayOn(member, on)));
    expect(days.map((day) => `${day.mode} ${day.init_balance}`)).toEqual([
      'SAFE 3000.00',
      'SAFE 890.00',
      'SAFE 900.00',
    ]);
  });

  test('is made even after a day that lost everything', async () => {
    const member = await (await testServer()).member();
    const trades = [
      row(0, '99.99', '-99.99'),
      row(0, '5.00', '-5.00', '2026-05-19'),
      row(0, '5.00', '4.00', '2026-05-20'),
    ];
    expect((await send(member, trades, { opening_balance: 100 })).data.added).toBe(3);
    expect((await dayOn(member, '2026-05-19')).init_balance).toBe('0.01');
    expect((await dayOn(member, '2026-05-20')).init_balance).toBe('100.00');
  });

  test('takes marks, edits and notes, and shows in the summary, the limits and the workbook', async () => {
    const member = await (await testServer()).member();
    await member.put('/tracker/limits', {
      weekly_loss: '10',
      pause_after: null,
      pause_minutes: null,
    });
    await send(member, [
      { ...row(0, '15.00', '-15.00'), asset: '=SUM(A1)' },
      row(5, '1235.50', '1000.01'),
    ]);
    const [lost] = (await dayOn(member)).marks;
    expect(lost).toMatchObject({ imported: true, broker_percent: '80.94', payout_estimated: true });
    const edited = await change(member, {
      type: 'edit',
      mark_id: lost.id,
      fields: { broker_percent: '92' },
    });
    expect(edited.data.days[0].imported).toBe(true);
    expect(edited.data.days[0].marks[0]).toEqual({
      ...lost,
      broker_percent: '92.00',
      payout_estimated: undefined,
    });
    expect((await trackerOf(member).note('From the broker')).data).toMatchObject({
      imported: true,
      profit: '985.01',
    });

    const listed = [{ profit: '985.01', imported: true }];
    expect((await member.get('/tracker/weekly-summary', { date })).data).toMatchObject(listed);
    expect((await member.get('/tracker/history', { from: date, to: date })).data).toMatchObject(
      listed,
    );
    expect(
      (await member.get('/tracker/limit-breaches', { from: date, to: date })).data,
    ).toMatchObject([{ date, weekly_loss: 2 }]);
    const workbook = await member.get('/tracker/export-summary', { date, period: 'Week' });
    expect((await readSheet(workbook.raw, 'Trades')).flat()).toContain('=SUM(A1)');
  });

  test('has no payout in the workbook where the statement gave none', async () => {
    const member = await (await testServer()).member();
    await send(member, [row(0, '10.00', '-10.00'), row(5, '10.00', '8.50')]);
    const workbook = await member.get('/tracker/export-summary', { date, period: 'Week' });
    const [, lost, won] = await readSheet(workbook.raw, 'Trades');
    expect([lost?.slice(3, 6), won?.slice(3, 6)]).toEqual([
      [10, null, -10],
      [10, 85, 8.5],
    ]);
  });

  test('takes 8,000 marks, and names each trade past them while the next day goes on', async () => {
    const api = await testServer();
    const member = await api.member();
    await send(member, [row(0, '1.00', '0.00')]);
    const [tie] = (await dayOn(member)).marks;
    const marks = Array.from({ length: 7999 }, (_, index) => ({ ...tie, id: `tie${index}` }));
    await api.db
      .updateTable('days')
      .set({ marks: JSON.stringify(marks) })
      .execute();
    const trades = [
      row(1, '1.00', '-1.00'),
      row(2, '1.00', '-1.00'),
      row(0, '1.00', '-1.00', '2026-05-19'),
    ];
    expect((await send(member, trades)).data).toMatchObject({
      added: 2,
      held: 0,
      refused: [
        { external_id: `${date}-2`, code: 'day_full', message: expect.stringContaining('8,000') },
      ],
    });
  });
});

describe('a day with marks', () => {
  test('gains only what was never marked, and no mark changes unasked', async () => {
    const { member, statement, before } = await markedMonday();
    expect((await send(member, statement)).data).toMatchObject({
      added: 1,
      held: 2,
      differences: [{ external_id: `${date}-30`, mark: { mark_id: 'm31', result: '7.20' } }],
    });
    expect((await send(member, statement)).data.added).toBe(0);
    const day = await dayOn(member);
    expect(day.marks.slice(0, 3)).toEqual(before.marks);
    expect(day.profit).toBe(sumAmounts([before.profit, '17.00']));
    expect(day).not.toHaveProperty('imported');
  });

  test('does not let one mark stand for a second row that a later statement brings', async () => {
    const { member, statement } = await markedMonday();
    await send(member, statement);
    expect((await send(member, [row(1, '7.00', '5.60')])).data.added).toBe(1);
    expect((await dayOn(member)).marks[0]).toMatchObject({ imported: true, distinct: true });
  });

  test("comes to the broker's result once the trader accepts, also when the call is repeated, and Undo gives all of it back", async () => {
    const { member, statement, before } = await markedMonday();
    const trades = statement.map((trade) => ({ ...trade, on_difference: 'correct' }));
    const more = { import_id: 'one', remove: [{ date, mark_id: 'm61' }] };
    await send(member, trades, more);
    expect((await send(member, trades, more)).data.import).toMatchObject({
      added: 1,
      paired: 2,
      changed: 2,
    });
    expect((await dayOn(member)).profit).toBe('13.60');

    expect((await undo(member, 'one')).data).toEqual({ days_left: 0 });
    expect(await dayOn(member)).toEqual({ ...before, revision: expect.any(String) });
    expect((await member.get('/tracker/imports')).data).toEqual([]);
    expect((await undo(member, 'one')).status).toBe(200);
    expect((await send(member, trades, more)).code).toBe('import_undone');
  });

  test('keeps both when the trader says that a row and a mark are two trades', async () => {
    const { member, before } = await markedMonday();
    const named = {
      ...row(30, '9.00', '-9.00'),
      mark: { date, mark_id: 'm31' },
      on_difference: 'add',
    };
    await send(member, [named], { import_id: 'one' });
    await send(member, [named, row(32, '9.00', '0.00')], { import_id: 'one' });
    expect((await dayOn(member)).marks).toHaveLength(before.marks.length + 2);
  });

  test('is given to the device with the row of each mark', async () => {
    const { member, statement } = await markedMonday();
    await send(member, statement.slice(0, 1));
    const { data } = await member.get('/tracker/import/held', {
      broker: 'pocket-option',
      from: date,
      to: date,
    });
    expect(data).toMatchObject({
      trades: [
        { mark_id: 'm1', external_id: `${date}-0`, elsewhere: false },
        { external_id: null },
        { result: '-11.00' },
      ],
      mark_counts: { [date]: 3 },
      first_date: date,
      next: null,
    });
  });
});

test("Undo removes an import's days, and leaves the trader's marks, notes, plans and later corrections", async () => {
  const { member, statement } = await markedMonday();
  const [empty, noted, marked, replanned] = [
    '2026-05-11',
    '2026-05-12',
    '2026-05-13',
    '2026-05-14',
  ] as const;
  await send(member, [{ ...statement[1], on_difference: 'correct' }], { import_id: 'one' });
  await send(
    member,
    [empty, noted, marked, replanned].map((on) => row(0, '5.00', '-5.00', on)),
    { import_id: 'one' },
  );
  await send(member, [row(0, '5.00', '4.00', '2026-05-15')]);
  await trackerOf(member, { date: noted }).note('Tired');
  await trackerOf(member, { date: marked }).mark('loss');
  const plan = { ...(await dayOn(member, replanned)), init_balance: '777' };
  await change(member, { type: 'plan', date: replanned, settings: plan });
  await change(member, { type: 'edit', mark_id: 'm31', fields: { stake: '9.50' } });

  await undo(member, 'one');
  expect(await dayOn(member, empty)).toBeNull();
  expect(await dayOn(member, noted)).toBeNull();
  expect((await member.get('/auth/account/export')).body.notes_without_a_plan).toMatchObject([
    { note: 'Tired' },
  ]);
  expect((await dayOn(member, marked)).marks).toEqual([
    expect.not.objectContaining({ imported: true }),
  ]);
  expect(await dayOn(member, replanned)).toMatchObject({ init_balance: '777.00', marks: [] });
  expect((await dayOn(member, '2026-05-15')).profit).toBe('4.00');
  expect((await dayOn(member)).marks[1]).toMatchObject({ marking_type: 'loss', stake: '9.50' });
});

test("one member cannot undo another's import", async () => {
  const { api, member, statement } = await markedMonday();
  await send(member, statement, { import_id: 'one' });
  await undo(await api.member(), 'one');
  expect((await dayOn(member)).marks).toHaveLength(4);
});

test('a call with one bad trade is refused whole, by that field', async () => {
  const member = await (await testServer()).member();
  for (const [name, value] of [
    ['stake', '0'],
    ['stake', 'abc'],
    ['result', '-7.01'],
    ['result', '1.234'],
    ['at', '2026-05-18 10:00'],
    ['date', '2026-02-30'],
    ['external_id', ''],
  ] as const) {
    const bad = { ...row(1, '7.00', '5.60'), [name]: value };
    const { status, body } = await send(member, [row(0, '7.00', '5.60'), bad]);
    expect(status, value).toBe(422);
    expect(Object.values(body.errors)).toEqual([expect.stringMatching(`^${name} `)]);
  }
  expect(await dayOn(member)).toBeNull();
});

test('a call takes 500 trades, and not 501', async () => {
  const member = await (await testServer()).member();
  const trades = Array.from({ length: 501 }, (_, count) => ({
    ...row(count, '1.00', '0.85'),
    external_id: `${count}`.padEnd(200, 'x'),
  }));
  expect((await send(member, trades)).status).toBe(422);
  expect((await send(member, trades.slice(1))).data.added).toBe(500);
});

test("imports and mappings are in the member's record, and go with the account", async () => {
  const { api, member, statement } = await markedMonday();
  const mapping = {
    broker: 'Sample broker',
    header: ['A', 'B', 'C'],
    columns: { opened: 0, stake: 1, result: 2 },
    result_kind: 'net',
  };
  await member.put('/tracker/mappings', {
    ...mapping,
    broker: 'SAMPLE BROKER',
    result_kind: 'gross',
  });
  expect((await member.put('/tracker/mappings', mapping)).data).toEqual([mapping]);
  await send(
    member,
    [
      ...statement.map((trade) => ({ ...trade, on_difference: 'correct' })),
      row(0, '1.00', '0.00', '2026-05-20'),
    ],
    { file_name: 'may.csv' },
  );
  expect((await member.get('/auth/account/export')).body).toMatchObject({
    imports: [{ file_name: 'may.csv', added: 2 }],
    statement_mappings: [mapping],
    statement_days: [
      { date, marks_before: [{ id: 'm31' }] },
      { rows: [{ external_id: '2026-05-20-0' }] },
    ],
  });
  expect((await member.delete('/auth/account', { password: PASSWORD })).status).toBe(200);
  expect(await api.everything()).not.toMatch(/^(import|statement_)/m);
});
