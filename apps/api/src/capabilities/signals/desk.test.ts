import { expect, test } from 'vitest';
import { deskOf, SIGNAL } from '../../../test/test-desk.ts';
import { ADMIN, atOnce, statusesOf, testServer } from '../../../test/test-server.ts';
import { trackerOf } from '../../../test/tracker-calls.ts';
import { DAY, MINUTE, SECOND } from '../../platform/runtime/time.ts';

async function openDesk() {
  const api = await testServer();
  const staff = await api.staff('desk');
  return { api, staff, ...deskOf(api, staff) };
}

test('a repeat publishes once, however late, and the same id cannot publish another signal', async () => {
  const { api, send, inSeconds, chain } = await openDesk();
  const signal = { id: 'one', entry_at: inSeconds(60), payout: 85, note: ' Calm ' };
  const replies = await atOnce(3, () => send(signal));
  api.wait(DAY);
  replies.push(await send(signal));
  expect(statusesOf(replies)).toEqual([200, 200, 200, 200]);
  expect(replies[3]?.data).toMatchObject({
    number: 1,
    payout: '85.00',
    note: 'Calm',
    published_at: '2026-05-18T09:00:00.000Z',
    entry_at: '2026-05-18T09:01:00.000Z',
    ends_at: '2026-05-18T09:04:00.000Z',
  });
  expect((await send({ ...signal, direction: 'up' })).code).toBe('signal_conflict');
  expect(await chain()).toHaveLength(1);
});

test('each limit of a signal holds at its edge', async () => {
  const { send, inSeconds } = await openDesk();
  const edges: [field: string, good: unknown, bad: unknown][] = [
    ['entry_at', inSeconds(-5), inSeconds(-5.001)],
    ['entry_at', inSeconds(31 * 86_400), inSeconds(31 * 86_400 + 1)],
    ['entry_at', '2026-05-18T06:30-03:00', '2026-05-18T09:30:00'],
    ['expiry_seconds', 5, 4],
    ['expiry_seconds', 14_400, 14_401],
    ['gales', 0, 4],
    ['gales', 3, 1.5],
    ['payout', '87,5', 100],
    ['payout', 0.01, 0],
    ['asset', 'Ouro / 金', 'a\u0007b'],
  ];
  for (const [field, good, bad] of edges) {
    expect((await send({ [field]: good })).status, field).toBe(200);
    expect(Object.keys((await send({ [field]: bad })).body.errors), field).toEqual([field]);
  }
});

test('a result must be whole and expired, and a correction needs a reason and keeps the first', async () => {
  const { api, publish, result, record } = await openDesk();
  const id = await publish();
  for (const attempts of [
    ['loss'],
    ['win', 'win'],
    ['tie', 'loss'],
    ['loss', 'loss', 'loss', 'win'],
  ]) {
    expect((await result(id, attempts)).status).toBe(422);
  }
  api.wait(2 * MINUTE - 1);
  expect(await result(id, ['loss', 'win'])).toMatchObject({ status: 409, code: 'too_early' });
  api.wait(1);
  expect(statusesOf(await atOnce(2, () => result(id, ['loss', 'win'])))).toEqual([200, 200]);
  expect((await result(id, ['win'])).body.errors).toHaveProperty('reason');
  expect((await result(id, ['loss', 'loss', 'loss'], 'Misread')).code).toBe('too_early');
  await result(id, ['tie'], 'Misread');
  expect((await result('none', ['win'])).status).toBe(404);

  const { totals, signals } = await record();
  expect(totals).toMatchObject({ signals: 1, ties: 1, losses: 0, wins_with_gales: 0 });
  expect(signals[0].results).toMatchObject([
    { attempts: ['loss', 'win'], reason: null },
    { attempts: ['tie'], reason: 'Misread' },
  ]);
});

test('a signal is withdrawn only before its entry time, and then takes no result', async () => {
  const { api, publish, withdraw, result, inSeconds, chain } = await openDesk();
  const [early, late] = [
    await publish({ entry_at: inSeconds(10) }),
    await publish({ entry_at: inSeconds(10) }),
  ];
  api.wait(10 * SECOND - 1);
  expect((await withdraw(early)).data.withdrawal.reason).toBe('News is due');
  api.wait(1);
  expect([(await withdraw(late)).status, (await withdraw(early)).status]).toEqual([409, 200]);
  api.wait(DAY);
  expect((await result(early, ['win'])).status).toBe(409);
  expect(await chain()).toHaveLength(3);
});

test('a list is published but for what has passed, once, and no more than 200 at a time', async () => {
  const { api, staff, inSeconds, chain } = await openDesk();
  const send = (signals: object[]) => staff.post('/admin/signals/list', { signals });
  const listed = (count: number) =>
    Array.from({ length: count }, (_, index) => ({
      ...SIGNAL,
      id: `line-${index}`,
      entry_at: inSeconds(60 * index - 60),
    }));
  expect((await send(listed(201))).body.message).toContain('200');
  for (const { data } of [await send(listed(200)), await send(listed(200))]) {
    expect(data.results.slice(0, 2)).toEqual([
      {
        id: 'line-0',
        status: 'refused',
        code: 'validation_failed',
        message: expect.stringContaining('has passed'),
      },
      { id: 'line-1', status: 'published' },
    ]);
  }
  expect(await chain()).toHaveLength(199);
  expect((await (await api.user(ADMIN)).get('/admin/audit')).data).toMatchObject([
    { area: 'signals', summary: 'Published signals 1 to 199' },
  ]);
});

test('the desk remembers its last terms and assets, and keeps what awaits a result in view', async () => {
  const { api, staff, publish, play } = await openDesk();
  const forgotten = await play(null, { asset: 'Gold', otc: false });
  const signals = Array.from({ length: 60 }, (_, id) => ({ ...SIGNAL, id: String(id) }));
  await staff.post('/admin/signals/list', { signals });
  api.wait(DAY);
  await staff.put('/admin/signals/settings', { zone: 'America/Sao_Paulo' });
  await publish({ asset: 'EUR/USD', gales: 1, expiry_seconds: 300, payout: '90' });

  const { data } = await staff.get('/admin/signals');
  const terms = { gales: 1, expiry_seconds: 300, payout: '90.00' };
  expect(data.settings).toEqual({ zone: 'America/Sao_Paulo', ...terms });
  expect(data.recent_assets).toMatchObject([
    { asset: 'EUR/USD', ...terms },
    { asset: 'NZD/CHF', gales: 2 },
    { asset: 'Gold', otc: false },
  ]);
  expect(data.signals.at(-1)).toMatchObject({ id: forgotten, delivery: { telegram: [] } });

  const { body } = await (await api.member()).get('/signals');
  expect([body.data.length, body.position, body.now]).toEqual([51, 62, data.now]);
  for (const zone of ['Mars/Olympus', '+25:00', '-3']) {
    expect((await staff.put('/admin/signals/settings', { zone })).status).toBe(422);
  }
});

test("a member's own trades come with the signal that each followed, and without cash or exits", async () => {
  const { api } = await openDesk();
  const member = await api.member();
  await trackerOf(member).plan();
  const date = '2026-05-18';
  const changes = [
    { marking_type: 'complete', stake: '10', signal_id: 'one', asset: 'Gold', direction: 'up' },
    { marking_type: 'cash', amount: '5' },
    { marking_type: 'loss', stake: '4' },
  ].map((mark, index) => ({
    id: String(index),
    date,
    type: 'add',
    mark: { id: String(index), at: `${date}T09:0${index}:00Z`, ...mark },
  }));
  await member.post('/tracker/changes', { changes });
  const span = { from: date, to: date };
  expect((await member.get('/signals/own-trades', span)).data).toMatchObject([
    { date, outcome: 'win', stake: '10.00', result: '8.00', signal_id: 'one', asset: 'Gold' },
    { at: `${date}T09:02:00Z`, outcome: 'loss', result: '-4.00', signal_id: null },
  ]);
  expect((await (await api.member()).get('/signals/own-trades', span)).data).toEqual([]);
});
