import { readFileSync } from 'node:fs';
import { addDays, checkSettings, replayDay, type AnyDay, type Mark } from '@app/tracker-kit';
import { describe, expect, expectTypeOf, test } from 'vitest';
import { atOnce, MONDAY, PLAN, statusesOf, testServer } from '../../../test/test-server.ts';
import { trackerOf } from '../../../test/tracker-calls.ts';
import type { TrackerDay } from './day-schemas.ts';

const casesFile = new URL(
  '../../../../../packages/tracker-kit/cases/tracker.json',
  import.meta.url,
);
const cases: { name: string; settings: object; marks: Mark[]; expect: object }[] = JSON.parse(
  readFileSync(casesFile, 'utf8'),
).days;

async function plannedDay(settings = {}) {
  const api = await testServer();
  const member = await api.member();
  const tracker = trackerOf(member);
  const planned: TrackerDay = (await tracker.plan(settings)).data;
  return { api, member, tracker, planned };
}

test('every worked day comes out right over HTTP', async () => {
  const member = await (await testServer()).member();
  expect(cases.length).toBeGreaterThan(0);
  for (const [index, worked] of cases.entries()) {
    const tracker = trackerOf(member, { date: addDays(MONDAY.date, index) });
    let reply = await tracker.plan(worked.settings);
    for (const mark of worked.marks) reply = await tracker.mark(mark.marking_type, mark);
    expect(reply.data, worked.name).toMatchObject(worked.expect);
    expect((await tracker.read()).data, worked.name).toEqual(reply.data);
  }
});

test('a reply holds the whole day, exactly as the browser would replay it', async () => {
  const { tracker } = await plannedDay({ init_balance: 1000, mode_perc: 0.7, stop_loss: 20 });
  await tracker.mark('loss');
  await tracker.mark('loss');
  const { data } = await tracker.mark('complete', { broker_percent: 85 });
  const checked = checkSettings({ ...PLAN, stop_loss: '20' });
  const marks: Mark[] = [
    { marking_type: 'loss' },
    { marking_type: 'loss' },
    { marking_type: 'complete', broker_percent: '85.00' },
  ];
  expect(data).toEqual({
    ...(checked.ok && replayDay(checked.settings, marks)),
    ...MONDAY,
    account_id: 'main',
    earlier_plans: [],
    marks: marks.map((mark) => expect.objectContaining(mark)),
    note: '',
    revision: expect.any(String),
  });
  expect(data).toMatchObject({ current_balance: '1007.37', breaches: 2 });
  expectTypeOf<TrackerDay>().toExtend<AnyDay>();
});

test('a day is still there for a server started later', async () => {
  const { api, member, tracker } = await plannedDay();
  for (const mark of ['loss', 'loss', 'complete']) await tracker.mark(mark);
  await api.close();
  const restarted = await testServer(api.env);
  expect((await trackerOf(restarted.clientFor(member.token)).read()).data.current_balance).toBe(
    '1005.60',
  );
});

test('a date with no plan is a 200 with no data, and takes no mark', async () => {
  const tracker = trackerOf(await (await testServer()).member());
  for (const reply of [await tracker.read(), await tracker.reset()]) {
    expect(reply).toMatchObject({ status: 200, body: { success: false, data: null } });
  }
  expect(await tracker.mark('complete')).toMatchObject({
    status: 409,
    code: 'mark_refused',
    data: null,
  });
});

test("nobody can read or change another user's day", async () => {
  const { api, member, tracker, planned } = await plannedDay();
  const marked = (await tracker.mark('loss', { request_id: 'shared' })).data;
  const stranger = trackerOf(await api.member());
  const claims = { user_id: member.id, email: member.email };
  expect((await stranger.read()).data).toBeNull();
  expect(await stranger.mark('complete', { ...claims, revision: planned.revision })).toMatchObject({
    status: 409,
    data: null,
  });
  await stranger.undo(claims);
  await stranger.reset(claims);
  await stranger.plan({ ...claims, init_balance: '5000' });
  expect((await stranger.mark('exit', { request_id: 'shared' })).data.marks).toHaveLength(1);
  expect((await tracker.read()).data).toEqual(marked);
});

test('Calculate replaces the settings of a day without marks, and never erases progress', async () => {
  const { tracker, planned } = await plannedDay({ init_balance: '500' });
  const replanned = (await tracker.plan()).data;
  expect(replanned.lot_size).toBe('7.00');
  expect(replanned.revision).not.toBe(planned.revision);

  const marked = (await tracker.mark('loss')).data;
  expect(await tracker.plan({ init_balance: '1000.00' })).toMatchObject({
    status: 200,
    data: marked,
  });
  expect(await tracker.plan({ stop_loss: '5' })).toMatchObject({
    status: 409,
    code: 'day_has_marks',
    data: marked,
  });
});

test('a full day, or a stake above the balance, refuses the mark and sends the day', async () => {
  const { tracker } = await plannedDay({ mode_perc: '100' });
  const broke = (await tracker.mark('loss')).data;
  expect(await tracker.mark('complete')).toMatchObject({
    status: 409,
    code: 'mark_refused',
    data: broke,
  });
  const full = (await tracker.mark('exit')).data;
  expect(full.next_stake).toBeNull();
  expect(await tracker.mark('exit')).toMatchObject({
    status: 409,
    code: 'mark_refused',
    data: full,
  });
});

test('undo restores the previous day, until there is nothing to undo', async () => {
  const { tracker, planned } = await plannedDay();
  await tracker.mark('complete');
  expect((await tracker.undo()).data).toEqual({ ...planned, revision: expect.any(String) });
  expect(await tracker.undo()).toMatchObject({ status: 409, code: 'mark_refused' });
});

test('Reset Day takes its date from the body or the query, and needs one', async () => {
  const { member, tracker } = await plannedDay();
  const path = '/tracker/delete/day/session';
  const tuesday = trackerOf(member, { date: '2026-05-19' });
  await tuesday.plan();
  expect((await member.delete(path)).body.errors).toEqual({ date: 'Date is required.' });
  expect(
    (await member.delete(path, { day: 'Friday' }, { query: { date: MONDAY.date } })).status,
  ).toBe(422);
  expect(
    (
      await member.delete(path, undefined, {
        query: MONDAY,
        headers: { 'content-type': 'application/json' },
      })
    ).body.success,
  ).toBe(true);
  expect((await tracker.read()).data).toBeNull();
  expect((await tuesday.reset()).body.success).toBe(true);
});

test.each([
  [{ day: 'Tuesday' }, 'day', 'Day does not match Date: 2026-05-18 is a Monday.'],
  [{ date: '2026-02-30' }, 'date', 'Date must be a real day written Y-m-d, such as 2026-05-18.'],
  [{ init_balance: '-5' }, 'init_balance', 'Init. Balance must be between 0.01 and 1,000,000,000.'],
  [
    { init_balance: '1000000000', mode_perc: '100', m_multiplier: '10' },
    'm_multiplier',
    expect.stringContaining('ladder'),
  ],
])('a plan with %j names the field', async (change, field, message) => {
  const tracker = trackerOf(await (await testServer()).member());
  expect(await tracker.plan(change)).toMatchObject({
    status: 422,
    body: { errors: { [field]: message } },
  });
});

test('only a win can carry its own payout', async () => {
  const { tracker } = await plannedDay();
  expect((await tracker.mark('loss', { broker_percent: '85' })).body.errors).toEqual({
    broker_percent: 'Broker % can be given only with a win.',
  });
});

describe('revisions', () => {
  test('stop every write from a tab that has not seen the day, and show it the day', async () => {
    const {
      tracker,
      planned: { revision },
    } = await plannedDay();
    const current = (await tracker.mark('loss', { revision })).data;
    for (const reply of [
      await tracker.mark('loss', { revision }),
      await tracker.undo({ revision }),
      await tracker.plan({ revision }),
      await tracker.reset({ revision }),
    ]) {
      expect(reply).toMatchObject({ status: 409, code: 'stale_revision', data: current });
    }
    await tracker.reset({ revision: current.revision });
    expect(await tracker.mark('loss', { revision: current.revision })).toMatchObject({
      status: 409,
      code: 'stale_revision',
      data: null,
    });
  });

  test('never repeat, even after undo or Reset Day', async () => {
    const { tracker, planned } = await plannedDay();
    const replies = [await tracker.mark('loss'), await tracker.undo()];
    await tracker.reset();
    replies.push(await tracker.plan(), await tracker.mark('loss'));
    expect(new Set([planned.revision, ...replies.map(({ data }) => data.revision)]).size).toBe(5);
  });

  test('let one of several tabs win', async () => {
    const {
      tracker,
      planned: { revision },
    } = await plannedDay();
    expect(statusesOf(await atOnce(4, () => tracker.mark('complete', { revision })))).toEqual([
      200, 409, 409, 409,
    ]);
  });

  test('are optional: parallel marks on two instances all count, up to the last slot', async () => {
    const { api, member, tracker } = await plannedDay();
    const elsewhere = trackerOf((await testServer(api.env)).clientFor(member.token));
    const replies = await atOnce(12, (index) => (index % 2 ? tracker : elsewhere).mark('complete'));
    expect(statusesOf(replies)).toEqual([...Array(9).fill(200), 409, 409, 409]);
    expect((await tracker.read()).data.profit).toBe('50.40');
  });
});

describe('a repeated request_id', () => {
  test('counts once, whatever its revision, also when the copies arrive together', async () => {
    const {
      tracker,
      planned: { revision },
    } = await plannedDay();
    for (const reply of await atOnce(5, () =>
      tracker.mark('loss', { revision, request_id: 'one' }),
    )) {
      expect(reply).toMatchObject({ status: 200, data: { profit: '-7.00' } });
    }
  });

  test('undoes once, and never brings back an undone mark', async () => {
    const { tracker } = await plannedDay();
    await tracker.mark('loss');
    await tracker.mark('loss', { request_id: 'mark' });
    await atOnce(2, () => tracker.undo({ request_id: 'undo' }));
    expect((await tracker.mark('loss', { request_id: 'mark' })).data.marks).toHaveLength(1);
  });

  test('is still known after Reset Day', async () => {
    const { tracker } = await plannedDay();
    await tracker.mark('loss', { request_id: 'one' });
    await tracker.reset();
    expect(await tracker.mark('loss', { request_id: 'one' })).toMatchObject({
      status: 200,
      data: null,
    });
    await tracker.plan();
    expect((await tracker.mark('loss', { request_id: 'one' })).data.marks).toEqual([]);
  });

  test('is never passed off as saved when it was refused', async () => {
    const { tracker } = await plannedDay();
    const stale = { request_id: 'one', revision: 'stale' };
    expect(
      statusesOf([await tracker.mark('loss', stale), await tracker.mark('loss', stale)]),
    ).toEqual([409, 409]);
    expect((await tracker.mark('loss', { request_id: 'one' })).data.marks).toHaveLength(1);
  });
});
