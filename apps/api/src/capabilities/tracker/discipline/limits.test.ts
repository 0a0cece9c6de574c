import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { PASSWORD, PLAN, testServer } from '../../../../test/test-server.ts';
import { MINUTE } from '../../../platform/runtime/time.ts';

const [SATURDAY, MONDAY, TUESDAY] = ['2026-05-16', '2026-05-18', '2026-05-19'];
const TYPES: Record<string, string> = { w: 'complete', l: 'loss', x: 'exit' };

async function trader() {
  const api = await testServer();
  const member = await api.member();
  const send = (date: string, change: object) =>
    member.post('/tracker/changes', { changes: [{ id: randomUUID(), date, ...change }] });
  return {
    api,
    member,
    send,
    setLimits: (limits: object) => member.put('/tracker/limits', limits),
    breaches: async (from = SATURDAY) =>
      (await member.get('/tracker/limit-breaches', { from, to: TUESDAY })).data,
    /** Plans a day and marks it, a minute a mark, with the ids `m1`, `m2` and so on. */
    play: async (date: string, letters: string) => {
      await send(date, { type: 'plan', settings: PLAN });
      for (const [index, letter] of letters.split('').entries()) {
        api.wait(MINUTE);
        const at = new Date(api.services.now()).toISOString();
        const mark = { id: `m${index + 1}`, at, marking_type: TYPES[letter] };
        await send(date, { type: 'add', mark });
      }
    },
  };
}

test('trades past the weekly limit are recorded, and counted apart from the stop loss', async () => {
  const { member, play, setLimits, breaches } = await trader();
  await setLimits({ weekly_loss: '60' });
  await play(SATURDAY, 'lllx');
  await play(MONDAY, 'llx');
  await play(TUESDAY, 'llw');

  const expected = [{ date: TUESDAY, weekly_loss: 1, pause: 0 }];
  expect(await breaches()).toEqual(expected);
  expect(await breaches(TUESDAY)).toEqual(expected);
  expect((await member.get('/tracker/get/day/session', { date: TUESDAY })).data).toMatchObject({
    profit: '5.60',
    breaches: 0,
    warning: null,
  });
});

test('correcting an earlier day of the week judges the later ones again', async () => {
  const { play, send, setLimits, breaches } = await trader();
  await setLimits({ weekly_loss: '60' });
  await play(MONDAY, 'llx');
  await play(TUESDAY, 'llw');
  expect(await breaches()).toHaveLength(1);
  await send(MONDAY, { type: 'edit', mark_id: 'm2', fields: { marking_type: 'complete' } });
  expect(await breaches()).toEqual([]);
});

test('a later change of limits neither removes nor adds a breach, even from a slow clock', async () => {
  const { play, setLimits, breaches } = await trader();
  await setLimits({ pause_after: 1, pause_minutes: 2 });
  await play(MONDAY, 'lxww');
  const before = await breaches();
  expect(before).toEqual([{ date: MONDAY, weekly_loss: 0, pause: 1 }]);

  await setLimits({});
  const { data } = await setLimits({ weekly_loss: '0.01', from: '2020-01-01T00:00:00Z' });
  expect(data.at(-1).from).toBe('2026-05-18T09:04:00.001Z');
  expect(await breaches()).toEqual(before);
});

test('History reads no day whole that has not changed since it was judged', async () => {
  const { api, play, setLimits, breaches } = await trader();
  await setLimits({ pause_after: 1 });
  await play(MONDAY, 'lxw');
  const judged = await breaches();
  await setLimits({ pause_after: 2 });
  await api.db.updateTable('days').set({ marks: 'unreadable' }).execute();
  expect(await breaches()).toEqual(judged);
});

test('a repeat changes nothing, and a clock that is years ahead cannot put limits off', async () => {
  const { setLimits } = await trader();
  await setLimits({ weekly_loss: 100, pause_minutes: 30, from: '2999-01-01T00:00:00Z' });
  expect((await setLimits({ weekly_loss: '100.00' })).data).toEqual([
    {
      weekly_loss: '100.00',
      pause_after: null,
      pause_minutes: null,
      from: '2026-05-19T09:00:00.000Z',
    },
  ]);
});

test('limits that make no sense are refused by field, as is a 31st change in a day', async () => {
  const { setLimits } = await trader();
  const wrong = { weekly_loss: '-5', pause_after: 0, pause_minutes: 721, from: 'now' };
  expect(Object.keys((await setLimits(wrong)).body.errors)).toEqual(Object.keys(wrong));
  for (let count = 1; count <= 30; count += 1) await setLimits({ pause_after: count });
  expect((await setLimits({ weekly_loss: null })).code).toBe('rate_limited');
});

test('limits and their breaches are in the downloaded record, and deleted with their owner', async () => {
  const { api, member, play, setLimits, breaches } = await trader();
  await setLimits({ weekly_loss: '12.34', pause_after: 1 });
  await play(MONDAY, 'lxw');
  await play(TUESDAY, 'll');
  await breaches();
  expect((await member.get('/auth/account/export')).body).toMatchObject({
    limits: [{ account_id: 'main', weekly_loss: '12.34', from: '2026-05-18T09:00:00.000Z' }],
    limit_breaches: [
      { account_id: 'main', date: MONDAY, mark_id: 'm3', limits: ['weekly_loss', 'pause'] },
      { date: TUESDAY, mark_id: 'm2', limits: ['weekly_loss'] },
    ],
  });
  await member.delete('/auth/account', { password: PASSWORD });
  for (const table of ['trader_limits', 'judged_days'] as const) {
    expect(await api.db.selectFrom(table).selectAll().execute()).toEqual([]);
  }
});
