import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SEEDED } from '../../test/arbitrary-days.ts';
import { anyPlan, decimal } from '../../test/arbitrary-methods.ts';
import { settingsOf } from '../../test/example-days.ts';
import { seededRandom } from '../../test/seeded-days.ts';
import { replayDay, sizeDay, toCents, type AnyMark, type DaySettings } from '../index.ts';
import { masaniello } from './masaniello.ts';
import { termsOf } from './staking.ts';

const anySeed = fc.integer({ min: 1e6, max: 2e9 });

/** The first session of a day whose trades go as `outcomes` say. */
function firstSession(settings: DaySettings, outcomes: boolean[]) {
  const marks = outcomes.map((won, index): AnyMark => ({
    id: `m${index}`,
    marking_type: won ? 'complete' : 'loss',
  }));
  return replayDay(settings, marks).sessions[0]!;
}

it('a recover session won after a loss never nets less than its gain, whatever the payouts', () => {
  const payouts = fc.array(decimal(1n, 9999n), { minLength: 2, maxLength: 12 });
  fc.assert(
    fc.property(anyPlan(['recover']), payouts, (settings, drawn) => {
      fc.pre(settings.max_steps! > 1);
      const offered = drawn.slice(0, settings.max_steps);
      const marks = offered.map((broker_percent, index): AnyMark => ({
        marking_type: index === offered.length - 1 ? 'complete' : 'loss',
        broker_percent,
      }));
      const day = replayDay(settings, marks);
      expect(day.session_statuses).toEqual(['completed']);
      const surplus = toCents(day.profit) - toCents(day.gain_t);
      expect(surplus).toBeGreaterThanOrEqual(0n);
      expect(surplus).toBeLessThanOrEqual(termsOf(settings).step);
    }),
    SEEDED,
  );
});

it('a Masaniello cycle always ends, and never loses more than its capital', () => {
  fc.assert(
    fc.property(anyPlan(['masaniello']), anySeed, (settings, seed) => {
      const random = seededRandom(seed);
      const chance = random();
      const outcomes = Array.from({ length: settings.max_steps! }, () => random() < chance);
      const { status, trades } = firstSession(settings, outcomes);
      let capital = termsOf(settings).lot;
      for (const trade of trades) {
        expect(toCents(trade.stake)).toBeLessThanOrEqual(capital);
        capital += toCents(trade.result);
      }
      expect(status).not.toBe('open');
    }),
    SEEDED,
  );
});

it('every winning order of a Masaniello cycle ends at the same sum but for rounding', () => {
  fc.assert(
    fc.property(anyPlan(['masaniello']), anySeed, (settings, seed) => {
      const cycle = masaniello(termsOf(settings));
      const random = seededRandom(seed);
      let winsLeft = cycle.winsNeeded;
      const outcomes = Array.from({ length: cycle.steps }, (_, index) => {
        const won = random() * (cycle.steps - index) < winsLeft;
        winsLeft -= Number(won);
        return won;
      });
      const { status, trades, result } = firstSession(settings, outcomes);
      // A trade is rounded by under a step and a cent, and each later one scales that with the capital.
      let [slack, wins] = [0, 0];
      trades.forEach(({ won }, index) => {
        const [above, below] = cycle.partStaked(index, wins);
        const part = Number(above) / Number(below);
        slack *= won ? 1 + (part * Number(cycle.payout)) / 10_000 : 1 - part;
        slack += Number(cycle.step) + 1;
        wins += Number(won);
      });
      if (status === 'exited') expect(cycle.lot + toCents(result)).toBeLessThan(cycle.step);
      else expect(Math.abs(Number(toCents(result) - cycle.gain))).toBeLessThanOrEqual(slack + 1);
    }),
    SEEDED,
  );
});

it('all 252 orders of five wins in ten trades end within 0.30 of the gain on a capital of 100', () => {
  const cycle = { method: 'masaniello', mode_perc: '10', max_steps: 10, wins_needed: 5 };
  const settings = settingsOf(cycle);
  const orders = Array.from({ length: 1024 }, (_, bits) =>
    Array.from({ length: 10 }, (_trade, index) => ((bits >> index) & 1) === 1),
  ).filter((order) => order.filter(Boolean).length === 5);
  const gain = Number(sizeDay(settings).gain_t);
  const misses = orders.map((order) =>
    Math.abs(Number(firstSession(settings, order).result) - gain),
  );
  expect(misses).toHaveLength(252);
  expect(Math.max(...misses)).toBeLessThan(0.3);
});
