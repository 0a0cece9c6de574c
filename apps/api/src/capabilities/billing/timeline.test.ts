import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAY } from '../../platform/runtime/time.ts';
import { accessAt, type TimelineEntry } from './timeline.ts';

const entry = (
  kind: TimelineEntry['kind'],
  name: string,
  day: number,
  days = 0,
): TimelineEntry => ({
  kind,
  grant_key: name,
  plan_name: name,
  days,
  created_at: day * DAY,
});

function on(day: number, entries: TimelineEntry[]) {
  const { planName, endsAt } = accessAt(entries, day * DAY);
  return [planName, endsAt === null ? null : endsAt / DAY];
}

test('grants run end to end, and the one now running names the plan', () => {
  const ledger = [entry('grant', 'A', 0, 30), entry('grant', 'B', 20, 30)];
  expect([on(20, ledger), on(30, ledger), on(60, ledger)]).toEqual([
    ['A', 60],
    ['B', 60],
    [null, 60],
  ]);
  expect(on(5, [])).toEqual([null, null]);
});

test('a grant after a lapse starts when it is made', () => {
  expect(on(50, [entry('grant', 'A', 0, 7), entry('grant', 'B', 50, 30)])).toEqual(['B', 80]);
});

test("a reversal removes only that grant's unused time, and later grants move up", () => {
  const ledger = [entry('grant', 'A', 0, 30), entry('grant', 'B', 1, 60)];
  expect(on(10, [...ledger, entry('reversal', 'A', 10)])).toEqual(['B', 70]);
  expect(on(10, [...ledger, entry('reversal', 'B', 10)])).toEqual(['A', 30]);
  expect(on(40, [...ledger, entry('reversal', 'A', 40)])).toEqual(['B', 90]);
});

test('a restoration gives back what was removed, however late it comes', () => {
  const ledger = [entry('grant', 'A', 0, 30), entry('reversal', 'A', 10)];
  expect(on(99, ledger)).toEqual([null, 10]);
  expect(on(100, [...ledger, entry('restoration', 'A', 100)])).toEqual(['A', 120]);
});

test('an entry from a server whose clock is behind gives no extra time and takes none', () => {
  expect(on(10, [entry('grant', 'A', 10, 30), entry('grant', 'B', 9, 30)])).toEqual(['A', 70]);
});

describe('for any ledger', () => {
  const step = fc.record({
    kind: fc.constantFrom('grant', 'grant', 'reversal', 'restoration'),
    gap: fc.nat(40),
    days: fc.integer({ min: 1, max: 90 }),
    target: fc.nat(),
  });
  const ledgers = fc.array(step, { minLength: 1, maxLength: 14 }).map((steps) => {
    let today = 0;
    const entries = steps.map(({ kind, gap, days, target }, index) => {
      today += gap;
      return entry(kind, `G${kind === 'grant' ? index : target % (index + 1)}`, today, days);
    });
    return { entries, today };
  });
  const daysLeft = (entries: TimelineEntry[], today: number) =>
    Math.max(0, (accessAt(entries, today * DAY).endsAt ?? 0) / DAY - today);
  const options = { seed: 1, numRuns: 300 };

  test('access agrees with a pile of one-day tickets, of which one is used each day', () => {
    fc.assert(
      fc.property(ledgers, fc.nat(100), ({ entries, today }, later) => {
        let tickets: string[] = [];
        let confiscated: string[] = [];
        for (let day = 0; day <= today + later; day += 1) {
          tickets.shift();
          for (const { kind, grant_key, days } of entries.filter(
            (made) => made.created_at === day * DAY,
          )) {
            const its = (ticket: string) => ticket === grant_key;
            if (kind === 'grant') tickets.push(...Array<string>(days).fill(grant_key));
            if (kind === 'reversal') {
              confiscated.push(...tickets.filter(its));
              tickets = tickets.filter((ticket) => !its(ticket));
            }
            if (kind === 'restoration') {
              tickets.push(...confiscated.filter(its));
              confiscated = confiscated.filter((ticket) => !its(ticket));
            }
          }
        }
        expect(daysLeft(entries, today + later)).toBe(tickets.length);
        expect(accessAt(entries, (today + later) * DAY).planName).toBe(tickets[0] ?? null);
      }),
      options,
    );
  });

  test('a grant adds exactly its days, its reversal takes them, and its restoration returns them', () => {
    fc.assert(
      fc.property(ledgers, fc.integer({ min: 1, max: 90 }), ({ entries, today }, days) => {
        const before = daysLeft(entries, today);
        const added = (['grant', 'reversal', 'restoration'] as const).map((kind) =>
          entry(kind, 'new', today, days),
        );
        const after = [1, 2, 3].map((count) =>
          daysLeft([...entries, ...added.slice(0, count)], today),
        );
        expect(after).toEqual([before + days, before, before + days]);
      }),
      options,
    );
  });

  test('the end never moves as time passes, so it is safe to store', () => {
    fc.assert(
      fc.property(ledgers, fc.nat(500 * DAY), ({ entries, today }, later) => {
        const { endsAt } = accessAt(entries, today * DAY);
        const then = accessAt(entries, today * DAY + later);
        expect(then.endsAt).toBe(endsAt);
        expect(then.planName !== null).toBe((endsAt ?? 0) > today * DAY + later);
      }),
      options,
    );
  });
});
