import { randomUUID } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { readSheet } from 'read-excel-file/node';
import { describe, expect, test } from 'vitest';
import { recordCases } from '../../../test/any-day.ts';
import {
  atOnce,
  MONDAY,
  PASSWORD,
  PLAN,
  statusesOf,
  testServer,
  type Client,
} from '../../../test/test-server.ts';
import { trackerOf } from '../../../test/tracker-calls.ts';
import { DAY } from '../../platform/runtime/time.ts';
import { trackerDay } from './day-schemas.ts';

const { date } = MONDAY;
const minute = (count: number) => new Date(Date.UTC(2026, 4, 18, 10, count)).toISOString();
const change = (fields: object) => ({ id: randomUUID(), date, ...fields });
const plan = (settings = {}, more = {}) =>
  change({ type: 'plan', settings: { ...PLAN, ...settings }, ...more });
const add = (count: number, marking_type: string, fields = {}, more = {}) =>
  change({
    type: 'add',
    mark: { id: `m${count}`, at: minute(count), marking_type, ...fields },
    ...more,
  });

async function send(client: Client, ...changes: object[]) {
  const { data } = await client.post('/tracker/changes', { changes });
  const outcomes = data.results.map(
    (result: { status: string; code?: string }) => result.code ?? result.status,
  );
  return { ...data, outcomes, day: data.days[0] };
}

test('every worked day comes out to the cent, and reads back the same', async () => {
  const api = await testServer();
  for (const { name, settings, marks, expect: expected } of recordCases.days) {
    const member = await api.member();
    const adds = marks.map((mark) => change({ type: 'add', mark }));
    const { day } = await send(member, change({ type: 'plan', settings }), ...adds);
    expect(day, name).toMatchObject(expected);
    expect(trackerDay.parse(day), name).toEqual((await trackerOf(member).read()).data);
    expect((await member.get('/tracker/history', { from: date, to: date })).data).toMatchObject([
      {
        profit: expected.profit,
        current_balance: expected.current_balance,
        breaches: expected.breaches,
      },
    ]);
    expect((await member.get('/tracker/weekly-summary')).data).toMatchObject([
      { session_statuses: expected.session_statuses, total_sessions: expected.total_sessions },
    ]);
  }
});

test('an applied change does nothing when it comes again, after a removal, a reset or a year', async () => {
  const api = await testServer();
  const member = await api.member();
  const first = [plan(), add(1, 'loss'), add(2, 'complete')];
  await send(member, ...first, ...first);
  const { day } = await send(member, change({ type: 'remove', mark_id: 'm1' }));
  expect(await send(member, ...first)).toMatchObject({
    outcomes: ['applied', 'applied', 'applied'],
    day: { revision: day.revision, marks: [{ id: 'm2', stake: '15.75' }] },
  });

  await trackerOf(member).reset();
  api.wait(365 * DAY);
  await api.jobs.sweep.run();
  api.wait(-365 * DAY);
  const { data } = await api.guest.post('/auth/login', { email: member.email, password: PASSWORD });
  expect(await send(api.clientFor(data.access_token), ...first)).toMatchObject({
    outcomes: ['applied', 'applied', 'applied'],
    days: [],
  });
});

test('a refusal names its cause, does not stop the rest, and is judged again', async () => {
  const member = await (await testServer()).member();
  const early = add(1, 'loss');
  const { results, outcomes, day } = await send(
    member,
    early,
    plan(),
    add(2, 'loss', { stake: '-1' }),
    change({ type: 'burn' }),
    change({ type: 'add', mark: null }),
    add(3, 'loss', {}, { date: '2026-02-30' }),
    add(4, 'loss', {}, { account_id: 'unknown' }),
    plan({ target: '60' }, { first: true }),
    add(5, 'complete'),
  );
  expect(outcomes.join()).toBe(
    'no_plan,applied,out_of_range,malformed,malformed,malformed,no_account,plan_exists,applied',
  );
  expect(results[2].message).toBe('Stake must be between 0.01 and 10,000,000,000.');
  expect(results[5].message).toMatch(/^Date must be a real day/);
  expect(day.profit).toBe('5.60');
  expect((await send(member, early)).day.marks).toMatchObject([{ id: 'm1' }, { id: 'm5' }]);
});

test('a day that only a malformed change names comes back too', async () => {
  const member = await (await testServer()).member();
  await send(member, plan());
  expect(await send(member, change({ type: 'note', note: 'x'.repeat(2001) }))).toMatchObject({
    outcomes: ['malformed'],
    days: [{ date, note: '' }],
  });
});

test('a call holds 200 changes, over any days, and each of those comes back', async () => {
  const member = await (await testServer()).member();
  const dates = ['2026-05-19', '2026-05-17', '2026-05-20'];
  const changes = Array.from({ length: 200 }, (_, count) => {
    const when = { date: dates[count % 3] };
    return count < 3 ? plan({}, when) : add(count, 'tie', {}, when);
  });
  const { days, outcomes } = await send(member, ...changes);
  expect(new Set(outcomes)).toEqual(new Set(['applied']));
  expect(days.map((day: { date: string; marks: [] }) => [day.date, day.marks.length])).toEqual([
    [dates[0], 66],
    [dates[1], 66],
    [dates[2], 65],
  ]);
  for (const refused of [[...changes, plan()], [{ type: 'plan' }], 'all']) {
    expect((await member.post('/tracker/changes', { changes: refused })).status).toBe(422);
  }
});

test('two devices on two instances both keep their trades, and a repeat counts once', async () => {
  const api = await testServer();
  const member = await api.member();
  const clients = [member, (await testServer(api.env)).clientFor(member.token)];
  await send(member, plan());
  const adds = Array.from({ length: 10 }, (_, count) => add(count, 'loss', { stake: '1' }));
  // One process cannot hold two SQLite transactions at once, as two real instances can.
  const run = (index: number) => send(clients[index % 2]!, adds[index >> 1]!);
  if (api.services.config.DATABASE_URL) await atOnce(20, run);
  else for (let index = 0; index < 20; index++) await run(index);
  expect((await trackerOf(member).read()).data.profit).toBe('-10.00');
});

test("a burst of one member's calls is answered whole, and another's does not wait for it", async () => {
  const api = await testServer();
  const [busy, other] = [await api.member(), await api.member()];
  let answered = 0;
  const burst = atOnce(2000, () =>
    trackerOf(busy)
      .read()
      .finally(() => (answered += 1)),
  );
  await trackerOf(other).read();
  expect(answered).toBeLessThan(100);
  expect(new Set(statusesOf(await burst))).toEqual(new Set([200]));
});

test('a call behind 3,000 that still wait is refused, and told when to come back', async () => {
  const api = await testServer();
  const member = await api.member();
  let release!: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  const waiting = atOnce(3000, () => api.services.turns.take(member.id, () => held));
  expect(await trackerOf(member).read()).toMatchObject({
    status: 429,
    headers: { 'retry-after': '5' },
  });
  release();
  await waiting;
  expect((await trackerOf(member).read()).status).toBe(200);
});

test("an export does not wait for its member's other calls, since everyone's exports wait for it", async () => {
  const api = await testServer();
  const member = await api.member();
  await send(member, plan());
  let release!: () => void;
  void api.services.turns.take(
    member.id,
    () => new Promise<void>((resolve) => (release = resolve)),
  );
  expect((await member.get('/tracker/export-summary')).status).toBe(200);
  release();
});

test('a long day is sent compressed to a client that can read that', async () => {
  const api = await testServer();
  const member = await api.member();
  const { day } = await send(
    member,
    plan(),
    ...Array.from({ length: 100 }, (_, count) => add(count, 'tie')),
  );
  const headers = { authorization: `Bearer ${member.token}`, 'accept-encoding': 'gzip' };
  const reply = await api.app.inject({ url: `/api/tracker/get/day/session?date=${date}`, headers });
  expect(JSON.parse(gunzipSync(reply.rawPayload).toString()).data).toEqual(day);
});

describe('the released calls', () => {
  test('follow the last mark whatever its time, and make marks that can be corrected', async () => {
    const member = await (await testServer()).member();
    await send(member, plan(), add(600, 'loss', { stake: '10' }));
    const { marks } = (await trackerOf(member).mark('complete')).data;
    expect(marks).toMatchObject([{ id: 'm600' }, { stake: '22.50' }]);
    const edit = change({ type: 'edit', mark_id: marks[1].id, fields: { stake: 23 } });
    expect((await send(member, edit)).day.profit).toBe('8.40');
  });

  test('still refuse a mark past the planned sessions, while the trader trades on', async () => {
    const member = await (await testServer()).member();
    await send(member, plan({ target: '5' }), add(1, 'complete'), add(2, 'loss'));
    expect(await trackerOf(member).mark('loss')).toMatchObject({
      status: 409,
      code: 'mark_refused',
    });
  });
});

test('a day in the first stored format can be corrected without moving any other stake', async () => {
  const api = await testServer();
  const member = await api.member();
  await send(member, plan());
  const marks = JSON.stringify(
    ['loss', 'loss', 'complete'].map((marking_type) => ({ marking_type })),
  );
  await api.db.updateTable('days').set({ marks }).execute();
  const [first] = (await trackerOf(member).read()).data.marks;
  const { day } = await send(member, change({ type: 'remove', mark_id: first.id }), add(1, 'tie'));
  expect(day.marks).toMatchObject([{ stake: '15.75' }, { stake: '35.44' }, { id: 'm1' }]);
});

describe('trading accounts', () => {
  const practice = { id: 'p', name: 'Treino  à noite', currency: 'brl', kind: 'demo' };
  const there = { account_id: 'p' };

  test('each keep their own days, figures, assets and export', async () => {
    const member = await (await testServer()).member();
    await member.post('/tracker/accounts', practice);
    expect((await member.post('/tracker/accounts', practice)).data).toEqual([
      { id: 'main', name: 'Main', currency: 'USD', kind: 'real' },
      { id: 'p', name: 'Treino à noite', currency: 'BRL', kind: 'demo' },
    ]);
    await send(member, plan(), add(1, 'loss', { asset: 'Gold' }));
    await send(
      member,
      plan({ method: 'soros', max_steps: 3 }, there),
      add(1, 'complete', { asset: '=1+1', direction: 'up' }, there),
      add(2, 'tie', { asset: 'EUR/USD OTC' }, there),
      add(3, 'cash', { amount: '-100' }, there),
    );

    const read = async (path: string, query = {}) => [
      (await member.get(path, query)).data,
      (await member.get(path, { ...query, ...there })).data,
    ];
    expect(await read('/tracker/history', { from: date, to: date })).toMatchObject([
      [{ profit: '-7.00', outcomes: 'L' }],
      [{ profit: '5.60', outcomes: 'W', current_balance: '905.60', method: 'soros' }],
    ]);
    expect(await read('/tracker/win-rate')).toMatchObject([{ wins: 0 }, { wins: 1, trades: 1 }]);
    expect(await read('/tracker/assets')).toEqual([['Gold'], ['EUR/USD OTC', '=1+1']]);

    const { raw, headers } = await member.get('/tracker/export-summary', there);
    expect(headers['content-disposition']).toContain('so-tracker-treino-a-noite-brl-week');
    const rowsOf = async (sheet: string) => {
      const [titles = [], ...rows] = await readSheet(raw, sheet);
      return rows.map((row) =>
        Object.fromEntries(titles.map((title, index) => [title, row[index]])),
      );
    };
    expect((await rowsOf('Days'))[0]).toMatchObject({
      Method: 'Soros',
      Profit: 5.6,
      'Deposits less withdrawals': -100,
      Account: 'Treino à noite (demo)',
      Currency: 'BRL',
    });
    expect(await rowsOf('Trades')).toMatchObject([
      { Asset: '=1+1', Direction: 'Up', Outcome: 'Won', 'Time (UTC)': minute(1) },
      { Stake: 12.6, Outcome: 'Tie' },
      { Date: 'Total', Result: 5.6 },
    ]);
  });

  test("are nobody else's, number twenty at most, and are removed only when empty", async () => {
    const api = await testServer();
    const [member, other] = [await api.member(), await api.member()];
    await member.post('/tracker/accounts', practice);
    expect((await trackerOf(other, { date, ...there }).plan()).status).toBe(404);
    expect((await other.put('/tracker/accounts', practice)).status).toBe(404);
    expect((await member.put('/tracker/accounts', { ...practice, currency: 'R$' })).status).toBe(
      422,
    );
    const renamed = await member.put('/tracker/accounts', {
      ...practice,
      id: 'main',
      name: 'Real',
    });
    expect(renamed.data).toMatchObject([{ id: 'main', name: 'Real' }, { id: 'p' }]);

    await send(member, plan({}, there));
    for (const id of ['main', 'p']) {
      expect((await member.delete('/tracker/accounts', { id })).code).toBe('account_in_use');
    }
    await trackerOf(member, { date, ...there }).reset();
    expect((await member.delete('/tracker/accounts', { id: 'p' })).data).toHaveLength(1);

    const added = await atOnce(20, () =>
      member.post('/tracker/accounts', { ...practice, id: undefined }),
    );
    expect(statusesOf(added)).toEqual([...Array(19).fill(200), 409]);
  });

  test('leave an applied change applied when they are removed', async () => {
    const member = await (await testServer()).member();
    await member.post('/tracker/accounts', practice);
    const planned = plan({}, there);
    await send(member, planned);
    await trackerOf(member, { date, ...there }).reset();
    await member.delete('/tracker/accounts', { id: 'p' });
    expect((await send(member, planned, plan({}, there))).outcomes).toEqual([
      'applied',
      'no_account',
    ]);
  });

  test("do not take another account's request_id for a repeat", async () => {
    const member = await (await testServer()).member();
    await member.post('/tracker/accounts', practice);
    await send(member, plan(), plan({}, there));
    for (const account_id of ['main', 'p', 'p']) {
      const { data } = await trackerOf(member, { date, account_id }).mark('loss', {
        request_id: '1',
      });
      expect(data.profit).toBe('-7.00');
    }
  });

  test("are in the member's record, and go with the member", async () => {
    const api = await testServer();
    const member = await api.member();
    await member.post('/tracker/accounts', practice);
    await send(member, plan({}, there), add(1, 'loss', { asset: 'Gold' }, there));
    expect(JSON.parse((await member.get('/auth/account/export')).raw.toString())).toMatchObject({
      trading_accounts: [{ id: 'main' }, { id: 'p' }],
      days: [{ account_id: 'p', marks: [{ asset: 'Gold', stake: '7.00' }] }],
    });
    await member.delete('/auth/account', { password: PASSWORD });
    expect(await api.everything()).not.toMatch(/^(days|applied_changes|trading_accounts) /m);
  });
});
