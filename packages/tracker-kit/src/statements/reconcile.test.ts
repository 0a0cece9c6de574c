import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromCents, percentOf, sumAmounts, toCents } from '../money.ts';
import { deriveDay } from '../record/day-log.ts';
import { readMark } from '../record/read-mark.ts';
import { borrowedPlan } from './borrowed-plan.ts';
import { choiceKey, effectOf, importBatches, reviewImport } from './import-plan.ts';
import type { HeldTrade } from './pair-marks.ts';
import { agreesToTheCent, reconcile } from './reconcile.ts';
import { withTrades } from './trade-marks.ts';
import type { StatementTrade } from './trade.ts';

const date = '2026-05-18';
const timeAt = (seconds: number) => new Date(Date.UTC(2026, 4, 18) + seconds * 1000).toISOString();
const SEEDED = { seed: 20_260_518, numRuns: 300 };

function mark(
  id: string,
  seconds: number | null,
  stake: string,
  result: string,
  more = {},
): HeldTrade {
  const at = seconds === null ? null : timeAt(seconds);
  const link = { imported: false, external_id: null, elsewhere: false };
  return { date, mark_id: id, at, asset: null, stake, result, ...link, ...more };
}

function row(id: string, seconds: number, stake: string, result: string): StatementTrade {
  const at = timeAt(seconds);
  return {
    external_id: id,
    at,
    date: at.slice(0, 10),
    asset: null,
    direction: null,
    stake,
    result,
  };
}

function outline(held: HeldTrade[], trades: StatementTrade[]) {
  const days = reconcile(held, trades);
  const paired = (list: 'matches' | 'differences') =>
    days
      .flatMap((day) => day[list])
      .map((pair) => `${pair.held.mark_id}=${pair.trade.external_id}`)
      .sort();
  return {
    matches: paired('matches'),
    differences: paired('differences'),
    unmarked: days.flatMap((day) => day.unmarked.map(({ external_id }) => external_id)).sort(),
    missing: days.flatMap((day) => day.missing.map(({ mark_id }) => mark_id)).sort(),
  };
}

const resultOf = (stake: bigint, won: boolean) => fromCents(won ? percentOf(stake, 8000n) : -stake);

const anyStep = fc.record({
  stake: fc.constantFrom<bigint>(700n, 1575n, 3544n),
  won: fc.boolean(),
  fate: fc.constantFrom('same', 'same', 'same', 'dropped', 'result', 'stake', 'unmarked'),
  jitter: fc.integer({ min: -100, max: 100 }),
});

type Step = typeof anyStep extends fc.Arbitrary<infer Value> ? Value : never;

/** A day's marks, `gap` seconds apart, and the statement that each one's fate makes of it. */
function played(steps: Step[], gap: number) {
  const held = steps.flatMap(({ stake, won, fate }, index) =>
    fate === 'unmarked'
      ? []
      : mark(`m${index}`, 3600 + index * gap, fromCents(stake), resultOf(stake, won)),
  );
  const trades = steps.flatMap(({ stake, won, fate, jitter }, index) => {
    const staked = fate === 'stake' || fate === 'unmarked' ? stake + 25n : stake;
    const result = resultOf(staked, fate === 'result' ? !won : won);
    return fate === 'dropped'
      ? []
      : row(`r${index}`, 3600 + index * gap + jitter, fromCents(staked), result);
  });
  return { held, trades };
}

test('a statement with jittered times and some rows dropped, changed or added gives exactly those differences', () => {
  fc.assert(
    fc.property(fc.array(anyStep, { minLength: 1, maxLength: 60, size: 'max' }), (steps) => {
      const { held, trades } = played(steps, 720);
      fc.pre(trades.length > 0);
      const those = (fates: string[], name: (index: number) => string) =>
        steps.flatMap(({ fate }, index) => (fates.includes(fate) ? name(index) : [])).sort();
      expect(outline(held, trades)).toEqual({
        matches: those(['same'], (index) => `m${index}=r${index}`),
        differences: those(['result', 'stake'], (index) => `m${index}=r${index}`),
        unmarked: those(['unmarked'], (index) => `r${index}`),
        missing: those(['dropped'], (index) => `m${index}`),
      });
    }),
    SEEDED,
  );
});

test('so does a day of trades a minute apart, when no two have one stake', () => {
  fc.assert(
    fc.property(fc.array(anyStep, { minLength: 1, maxLength: 60, size: 'max' }), (drawn) => {
      const steps = drawn.map((step, index) => ({
        ...step,
        stake: BigInt(700 + index * 100),
        fate: step.fate === 'stake' || step.fate === 'unmarked' ? ('same' as const) : step.fate,
      }));
      const { held, trades } = played(steps, 60);
      fc.pre(trades.length > 0);
      const those = (fate: string, name: (index: number) => string) =>
        steps.flatMap((step, index) => (step.fate === fate ? name(index) : [])).sort();
      expect(outline(held, trades)).toMatchObject({
        differences: those('result', (index) => `m${index}=r${index}`),
        unmarked: [],
        missing: those('dropped', (index) => `m${index}`),
      });
    }),
    SEEDED,
  );
});

test("however close the trades, each is counted once, and accepting everything gives the broker's result", () => {
  fc.assert(
    fc.property(fc.array(anyStep, { maxLength: 60, size: 'max' }), fc.nat(90), (steps, gap) => {
      const { held, trades } = played(steps, gap);
      fc.pre(trades.length > 0);
      const { matches, differences, unmarked, missing } = outline(held, trades);
      expect(matches.length + differences.length + unmarked.length).toBe(trades.length);
      expect(matches.length + differences.length + missing.length).toBe(held.length);

      const review = reviewImport(reconcile(held, trades), {});
      const choices = Object.fromEntries(
        held.map(
          (one) => [choiceKey(one), missing.includes(one.mark_id) ? 'remove' : 'correct'] as const,
        ),
      );
      const after = sumAmounts([
        ...held.map(({ result }) => result),
        effectOf(review, choices).net,
      ]);
      expect(after).toBe(sumAmounts(trades.map(({ result }) => result)));
    }),
    SEEDED,
  );
});

test('an id pairs before any likeness, and only within one broker', () => {
  const rows = [row('a', 0, '7.00', '5.60'), row('b', 9000, '9.00', '-9.00')];
  expect(outline([mark('m', 0, '7.00', '5.60', { external_id: 'b' })], rows)).toMatchObject({
    differences: ['m=b'],
    unmarked: ['a'],
  });
  const others = mark('m', 0, '7.00', '5.60', { external_id: 'b', elsewhere: true });
  expect(outline([others], rows)).toMatchObject({ unmarked: ['a', 'b'], missing: [] });
  expect(outline([{ ...others, external_id: 'a' }], rows).matches).toEqual(['m=a']);
});

test("a file that comes again under another broker's name does not double the marks that it was paired with", () => {
  const paired = (id: string, seconds: number, result: string) =>
    mark(`m${id}`, seconds, '7.00', result, { external_id: id, elsewhere: true });
  const held = [paired('a', 65, '5.60'), paired('b', 965, '5.60'), paired('c', 70_000, '-7.00')];
  const rows = [
    row('a', 0, '7.00', '5.60'),
    row('b', 900, '7.00', '5.95'),
    row('c', 2000, '7.00', '-7.00'),
  ];
  expect(outline(held, rows)).toEqual({
    matches: ['ma=a', 'mc=c'],
    differences: ['mb=b'],
    unmarked: [],
    missing: [],
  });
});

test('a trade that opened before midnight finds the mark that was pressed after it', () => {
  const pressed = mark('m', 86_400 + 190, '7.00', '5.95', { date: '2026-05-19' });
  expect(reconcile([pressed], [row('a', 86_400 - 110, '7.00', '5.95')])).toMatchObject([
    { date: '2026-05-19', unmarked: [], broker_result: '5.95', marked_result: '5.95' },
  ]);
});

test('marks with no time, or added hours later, still find their rows', () => {
  const held = [mark('old', null, '7.03', '5.62'), mark('late', 70_000, '15.75', '-15.75')];
  const rows = [row('a', 100, '7.00', '5.60'), row('b', 200, '15.75', '-15.75')];
  expect(outline(held, rows)).toMatchObject({ matches: ['late=b'], differences: ['old=a'] });
});

test('two errors that cancel out are not agreement', () => {
  const held = [mark('m', 0, '7.00', '5.61'), mark('n', 5000, '9.00', '7.19')];
  const [day] = reconcile(held, [row('a', 0, '7.00', '5.60'), row('b', 5000, '9.00', '7.20')]);
  expect(day?.marked_result).toBe(day?.broker_result);
  expect(agreesToTheCent(day!)).toBe(false);
});

test('a day takes rows up to its limit, and the calls carry pairs first and at most 500 trades', () => {
  const rows = Array.from({ length: 1201 }, (_, index) =>
    row(`r${index}`, index * 30, '1.00', '-1.00'),
  );
  const days = reconcile([mark('m', 36_000, '1.00', '-1.00')], rows);
  const counts = { [date]: 7000 };
  expect(reviewImport(days, counts)).toMatchObject({
    fresh: 1000,
    overfull: [{ date, left_out: 200 }],
  });
  const batches = importBatches(days, counts, {});
  expect(batches.map(({ trades }) => trades.length)).toEqual([1, 500, 500]);
  expect(batches[0]?.trades[0]).toMatchObject({
    external_id: 'r1200',
    mark: { date, mark_id: 'm' },
  });
});

test('any stake and result make a valid mark that comes to that result, on a plan for any balance', () => {
  const cents = fc.oneof(fc.bigInt(1n, 5000n), fc.bigInt(1n, 100_000_000_000n));
  fc.assert(
    fc.property(cents, fc.bigInt(0n, 300n), cents, (stake, percentBack, balance) => {
      const result = fromCents((stake * percentBack) / 100n - stake);
      const plan = borrowedPlan(null, [fromCents(balance)]);
      const empty = { ...plan, earlier_plans: [], marks: [], note: '' };
      const { log } = withTrades(empty, [row('a', 0, fromCents(stake), result)], String);
      expect(readMark(log.marks[0]!).ok).toBe(true);
      expect(toCents(deriveDay(log).current_balance)).toBe(balance + toCents(result));
    }),
    SEEDED,
  );
});

test('a file that was imported without its ids is not doubled when it comes again with them, or without its seconds', () => {
  const imported = (id: string) =>
    mark('m', 42, '7.00', '5.60', { imported: true, external_id: id });
  expect(outline([imported('no-id 42')], [row('a', 42, '7.00', '5.60')]).matches).toEqual(['m=a']);
  const twins = [row('no-id 0 #1', 0, '7.00', '5.60'), row('no-id 0 #2', 0, '7.00', '5.60')];
  expect(outline([imported('no-id 42')], twins).unmarked).toEqual(['no-id 0 #2']);
  expect(outline([imported('b')], [row('a', 42, '7.00', '5.60')]).unmarked).toEqual(['a']);
});
