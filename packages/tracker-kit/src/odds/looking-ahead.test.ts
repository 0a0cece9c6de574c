import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SEEDED } from '../../test/arbitrary-days.ts';
import { anyPlan } from '../../test/arbitrary-methods.ts';
import { EXAMPLE_CYCLE } from '../../test/example-cycle.ts';
import { dayOf, recordedDayOf, settingsOf, timeOf, withChanges } from '../../test/example-days.ts';
import { assessRisk, dayOdds, methodPlans, modePlans, monthAhead } from '../index.ts';
import { replayDay, toCents } from '../index.ts';
import { winRateInterval } from './win-rate-interval.ts';
import type { AnyMark, ComparedPlan } from '../index.ts';
import { sessionOutlook } from './session-outlook.ts';
import { sortCents } from './sort-cents.ts';

const settingsIn = (plans: ComparedPlan[]) =>
  plans.map(({ checked }) => (checked.ok ? checked.settings : checked.errors));

describe('thirty days ahead', () => {
  it('compounds a certain day', () => {
    const { fan, lose_half_percent } = monthAhead(settingsOf(), '100');
    expect(fan).toHaveLength(31);
    expect(Object.values(fan[0]!)).toEqual(Array(5).fill('1000.00'));
    expect(Number(fan[30]!.p5)).toBeCloseTo(1000 * 1.0504 ** 30, 0);
    expect(lose_half_percent).toBe('0.00');
  });

  it('gives the chance of losing half that can be worked out by hand', () => {
    // One trade a day, for 70 % of the balance at a 1 % payout: any loss leaves less than half.
    const plan = { max_steps: 1, mode_perc: '70', broker_percent: '1', target: '1' };
    const month = monthAhead(settingsOf(plan), '97');
    expect(Math.abs(+month.lose_half_percent - 100 * (1 - 0.97 ** 30))).toBeLessThan(1);
    expect(month.day).toEqual(dayOdds(settingsOf(plan), '97'));
    expect(monthAhead(settingsOf(plan), '97')).toEqual(month);
  });

  it("never stakes less than the broker's step, however small the balance gets", () => {
    // One stake a day of 1 % of the balance. That would be 0.99 on day two, and is still 1.
    const plan = {
      init_balance: '100',
      mode_perc: '1',
      max_steps: 1,
      target: '0.5',
      stake_step: '1',
    };
    const flat = settingsOf({ ...plan, target_type: '%', broker_percent: '80' });
    expect(monthAhead(flat, '0').fan.map(({ p50 }) => Number(p50))).toEqual(
      Array.from({ length: 31 }, (_, day) => 100 - day),
    );
  });

  it('ends a month on the balance that playing its thirty days in the tracker gives', () => {
    const plan = { mode_perc: '2', target: '3', target_type: '%', stake_step: '1' } as const;
    let balance = '200';
    for (let day = 1; day <= 30; day++) {
      const today = { ...plan, init_balance: balance };
      balance = dayOf('w'.repeat(dayOf('', today).total_sessions), today).current_balance;
    }
    const { fan } = monthAhead(settingsOf({ ...plan, init_balance: '200' }), '100');
    expect(fan[30]!.p50).toBe(balance);
  });

  it('keeps a stop loss at its number of lots, so a trader who always loses is not spared', () => {
    const plan = { init_balance: '100', mode_perc: '1', max_steps: 1, stake_step: '1' };
    const month = monthAhead(settingsOf({ ...plan, target: '40', stop_loss: '3' }), '0');
    expect(month.fan.map(({ p50 }) => Number(p50))).toEqual(
      Array.from({ length: 31 }, (_, day) => 100 - 3 * day),
    );
    expect(month.lose_half_percent).toBe('100.00');
  });

  it('keeps its bands in order and above nothing, for any plan', () => {
    fc.assert(
      fc.property(
        anyPlan(undefined, { mostSteps: 8 }),
        fc.constantFrom(0, 55, 100),
        (plan, win) => {
          const bands = Object.values(monthAhead(plan, win).fan[30]!).map(toCents);
          expect(bands).toEqual(bands.toSorted((a, b) => Number(a - b)));
          expect(bands[0]).toBeGreaterThanOrEqual(0n);
        },
      ),
      { ...SEEDED, numRuns: 12 },
    );
  });
});

describe("a win rate's interval", () => {
  it.each([
    [50, 100, '40.38', '59.62'],
    [81, 263, '25.53', '36.62'],
    [0, 20, '0.00', '16.11'],
    [29, 29, '88.30', '100.00'],
  ])('for %d of %d is %s to %s', (wins, trades, low_percent, high_percent) => {
    expect(winRateInterval(wins, trades)).toEqual({ low_percent, high_percent });
  });

  it('is null without trades, and refused for a record that cannot be', () => {
    expect(winRateInterval(0, 0)).toBeNull();
    expect(() => winRateInterval(4, 3)).toThrow('Got 4 of 3.');
  });
});

describe('a comparison', () => {
  it("tries six methods on the plan's own balance, target and stop loss", () => {
    const plans = methodPlans(settingsOf({ stop_loss: '80', max_steps: 5 }));
    expect(plans.map((plan) => plan.is_current)).toEqual([false, false, true, false, false, false]);
    expect(settingsIn(plans)).toMatchObject(
      [
        { max_steps: 1 },
        { max_steps: 3, m_multiplier: '2.25' },
        { max_steps: 5 },
        { method: 'recover', martingale_pattern: '6' },
        { method: 'soros', max_steps: 2 },
        { method: 'masaniello', mode_perc: '8.00' },
      ].map((own) => ({ ...own, init_balance: '1000.00', target: '50.00', stop_loss: '80.00' })),
    );
  });

  it("never takes a cycle's capital for a ladder's first stake", () => {
    const plans = methodPlans(
      settingsOf({ ...EXAMPLE_CYCLE, m_multiplier: '', broker_percent: '70' }),
    );
    expect(settingsIn(plans)[2]).toMatchObject({ mode_perc: '0.70', m_multiplier: '2.43' });
  });

  it('says why a mode cannot work', () => {
    const plans = modePlans(settingsOf({ target: '2000' }));
    expect(plans.map(({ checked }) => checked.ok)).toEqual([true, false, true, true, true]);
  });
});

describe('the session now due', () => {
  it('knows what it began with, and what it has lost since', () => {
    const day = dayOf('wlll', { stop_loss: '100' });
    expect(sessionOutlook(day, day)).toMatchObject({
      result: '-58.19',
      stop_loss_room: '105.60',
      balance: '1005.60',
    });
  });

  it('goes on from the stakes that were really placed', () => {
    const day = replayDay(settingsOf({ max_steps: 3 }), [{ marking_type: 'loss', stake: '20.00' }]);
    const { steps, worst_case } = sessionOutlook(day, day);
    expect(steps.map((step) => step.stake)).toEqual(['20.00', '45.00', '101.25']);
    expect(worst_case).toBe('166.25');
  });

  it('keeps the method that it began under', () => {
    const settings = settingsOf({ method: 'soros' });
    const day = withChanges(recordedDayOf('l'), { type: 'plan', settings, at: timeOf(2) });
    expect(sessionOutlook(day, day).worst_case).toBe('721.05');
  });

  it('has a worst case that no order of trades passes', () => {
    const outcomes = fc.array(fc.boolean(), { minLength: 50, maxLength: 50 });
    fc.assert(
      fc.property(anyPlan(), outcomes, (settings, drawn) => {
        const marks = drawn.map((won, index): AnyMark => ({
          id: `m${index}`,
          marking_type: won ? 'complete' : 'loss',
        }));
        const worst = toCents(sessionOutlook(settings).worst_case);
        for (const { result } of replayDay(settings, marks).sessions) {
          expect(-toCents(result)).toBeLessThanOrEqual(worst);
        }
      }),
      SEEDED,
    );
  });
});

describe('assessRisk, for the other methods', () => {
  it('asks no multiplier of those that have none', () => {
    for (const changes of [{ method: 'recover' }, { max_steps: 1 }]) {
      expect(assessRisk(settingsOf({ ...changes, m_multiplier: '' })).warnings).toEqual([]);
    }
  });

  it.each([{ method: 'soros' }, EXAMPLE_CYCLE])(
    'refuses $method, and points to dayOdds',
    (changes) => {
      expect(() => assessRisk(settingsOf(changes))).toThrow(
        `${changes.method} do not. Use dayOdds.`,
      );
    },
  );
});

it('cents are sorted, however far apart', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -2e11, max: 2e11 })), (cents) => {
      const values = new Float64Array(cents);
      sortCents(values, new Float64Array(cents.length));
      expect([...values]).toEqual(cents.toSorted((a, b) => a - b));
    }),
    SEEDED,
  );
});
