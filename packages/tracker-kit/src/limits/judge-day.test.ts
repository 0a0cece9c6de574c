import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED } from '../../test/arbitrary-days.ts';
import { recordedDayOf, timeOf, withChanges } from '../../test/example-days.ts';
import { fromCents } from '../money.ts';
import { countBreaches, judgeDay, limitWarnings, weekProfitBefore } from './judge-day.ts';
import { NO_LIMITS, type DatedLimits, type Limits } from './limits.ts';

const from = (position: number, limits: Partial<Limits>): DatedLimits => ({
  ...NO_LIMITS,
  ...limits,
  from: timeOf(position),
});
const breachesOf = (letters: string, history: DatedLimits[], carried = '0', settings = {}) =>
  Object.fromEntries(judgeDay(recordedDayOf(letters, settings), history, carried).breaches);

test('a stake that could end exactly on the weekly limit is allowed, and a cent more is not', () => {
  const history = [from(0, { weekly_loss: '100.00' })];
  const standing = judgeDay(recordedDayOf('ll'), history, '-40.00');
  expect(limitWarnings(standing, history, '37.25', timeOf(3))).toEqual([]);
  expect(limitWarnings(standing, history, '37.26', timeOf(3))).toEqual([
    { kind: 'weekly_loss', limit: '100.00', room: '37.25' },
  ]);
});

test('a trade against the weekly limit is a breach whether it is won, lost or tied', () => {
  expect(breachesOf('lltlw', [from(0, { weekly_loss: '50.00' })])).toEqual({
    m3: ['weekly_loss'],
    m4: ['weekly_loss'],
    m5: ['weekly_loss'],
  });
});

test('a deposit makes no room under the weekly limit', () => {
  const mark = { id: 'cash', at: timeOf(3), marking_type: 'cash', amount: '500' };
  const day = withChanges(recordedDayOf('ll'), { type: 'add', mark });
  expect(judgeDay(day, [from(0, { weekly_loss: '20.00' })], '0').week_profit).toBe('-22.75');
});

test('the week runs from Sunday, and later days are no part of it yet', () => {
  const days = ['16', '17', '18', '19', '20'].map((day) => ({
    date: `2026-05-${day}`,
    profit: `-${day}`,
  }));
  expect(weekProfitBefore('2026-05-19', days)).toBe('-35.00');
  expect(weekProfitBefore('2026-05-17', days)).toBe('0.00');
});

test('a pause starts at the last of the lost sessions, ends on time, and is counted anew', () => {
  const history = [from(0, { pause_after: 2, pause_minutes: 4 })];
  expect(breachesOf('lwlwwlwlw', history, '0', { max_steps: 1 })).toEqual({
    m4: ['pause'],
    m9: ['pause'],
  });
});

test('leaving a session that has lost nothing starts no pause', () => {
  expect(breachesOf('xxw', [from(0, { pause_after: 1 })])).toEqual({});
});

test('a pause without a length lasts the day, unless the trader lifts it', () => {
  const history = [from(0, { pause_after: 1 }), from(300, {})];
  const standing = judgeDay(recordedDayOf('lxww'), history, '0');
  expect(countBreaches(standing)).toEqual({ weekly_loss: 0, pause: 2 });
  expect(limitWarnings(standing, history, '7', timeOf(299))).toEqual([
    { kind: 'pause', lost_sessions: 1, until: null },
  ]);
  expect(limitWarnings(standing, history, '7', timeOf(300))).toEqual([]);
});

const anyLetters = fc
  .array(fc.constantFrom('w', 'l', 'l', 'x', 't'), { minLength: 1, maxLength: 16 })
  .map((letters) => letters.join(''));
const anyLimits = fc.record({
  weekly_loss: fc.option(fc.bigInt({ min: 1n, max: 20_000n }).map(fromCents)),
  pause_after: fc.option(fc.integer({ min: 1, max: 3 })),
  pause_minutes: fc.option(fc.integer({ min: 1, max: 12 })),
});

test('changing the limits later rewrites no breach', () => {
  const property = fc.property(anyLetters, anyLimits, anyLimits, (letters, first, second) => {
    const history = [from(0, first)];
    const changed = [...history, from(letters.length + 1, second)];
    expect(breachesOf(letters, changed)).toEqual(breachesOf(letters, history));
  });
  fc.assert(property, SEEDED);
});

test('a trade is a breach exactly when it was warned against', () => {
  const property = fc.property(anyLetters, anyLimits, anyLimits, (letters, first, second) => {
    const history = [from(0, first), from(6, second)];
    const day = recordedDayOf(`${letters}l`);
    const { id, stake, at } = day.marks.at(-1)!;
    const before = judgeDay(recordedDayOf(letters), history, '-10.00');
    const warned = limitWarnings(before, history, stake!, at!).map(({ kind }) => kind);
    expect(judgeDay(day, history, '-10.00').breaches.get(id) ?? []).toEqual(warned);
  });
  fc.assert(property, SEEDED);
});
