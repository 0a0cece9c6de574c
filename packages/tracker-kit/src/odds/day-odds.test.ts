import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import cases from '../../cases/record.json' with { type: 'json' };
import { SEEDED } from '../../test/arbitrary-days.ts';
import { anyPlan, decimal } from '../../test/arbitrary-methods.ts';
import { EXAMPLE_CYCLE } from '../../test/example-cycle.ts';
import { EXAMPLE_INPUT, settingsOf } from '../../test/example-days.ts';
import { seededRandom } from '../../test/seeded-days.ts';
import { dayOdds, replayDay, sizeDay, toCents } from '../index.ts';
import type { DayOdds, DaySettings, Mark } from '../index.ts';
import { Walk } from '../record/walk.ts';
import { countDays } from './count-days.ts';
import { checkedPlan, oddsOf } from './day-odds.ts';
import { gameOf } from './game.ts';
import { SessionTable, TRADE } from './session-table.ts';
import { simulateDays } from './simulate-days.ts';

const CHANCES = ['target_percent', 'short_percent', 'stopped_percent'] as const;
const HEAVY = { ...EXAMPLE_CYCLE, max_steps: 50, wins_needed: 20, target: '20', stop_loss: '150' };
const anySeed = fc.integer({ min: 1e6, max: 2e9 });

const markOf = (won: boolean): Mark => ({ marking_type: won ? 'complete' : 'loss' });

/** Plays one day by the rules of the record, with none of the odds' own code. */
function playDay(settings: DaySettings, wins: () => boolean, sizing = sizeDay(settings)) {
  const walk = new Walk(settings);
  const target = toCents(sizing.target_amount);
  const marks: Mark[] = [];
  const ending = () => {
    if (walk.profit >= target) return 'target_percent';
    if (walk.ended === sizing.total_sessions) return 'short_percent';
    return walk.warningFor(walk.suggestion()) && 'stopped_percent';
  };
  while (!ending()) {
    marks.push(markOf(wins()));
    walk.take(marks.at(-1)!);
  }
  return { end: ending(), marks, profit: Number(walk.profit) / 100 };
}

function expectClose(odds: DayOdds, truth: DayOdds) {
  for (const name of CHANCES) expect(Math.abs(+odds[name] - +truth[name])).toBeLessThan(1);
  expect(Math.abs(+odds.expected - +truth.expected)).toBeLessThan(0.02 * +truth.worst_day);
  expect(+odds.worst_day).toBeGreaterThanOrEqual(+truth.worst_day);
}

function expectPlainDaysToGive(
  exact: DayOdds,
  settings: DaySettings,
  chance: number,
  count: number,
  meanSlack = (3 * +exact.worst_day) / count + 0.01,
) {
  const [random, sizing] = [seededRandom(5), sizeDay(settings)];
  const days = Array.from({ length: count }, () =>
    playDay(settings, () => random() < chance, sizing),
  );
  // An end that comes less than three times in so many days may not have come at all.
  const expectWithinNoise = (samples: number[], truth: string, slack: number) => {
    const mean = samples.reduce((sum, value) => sum + value) / samples.length;
    const squares = samples.reduce((sum, value) => sum + (value - mean) ** 2, 0);
    expect(Math.abs(mean - +truth)).toBeLessThan(
      slack + (3.5 * Math.sqrt(squares)) / samples.length,
    );
  };
  for (const name of CHANCES) {
    expectWithinNoise(
      days.map((day) => (day.end === name ? 100 : 0)),
      exact[name],
      300 / count,
    );
  }
  expectWithinNoise(
    days.map((day) => day.profit),
    exact.expected,
    meanSlack,
  );
}

describe('the odds of a day', () => {
  it.each(cases.odds)('match worked case %# exactly', (worked) => {
    expect(dayOdds(worked.settings, worked.win_percent)).toMatchObject({
      ...worked.expect,
      basis: 'exact',
      margin_percent: '0.00',
      expected_margin: '0.00',
    });
  });

  it.each(cases.odds)('stay within the promised margins when case %# is simulated', (worked) => {
    const game = gameOf(settingsOf(worked.settings), Number(worked.win_percent) / 100);
    expectClose(oddsOf(simulateDays(game)), oddsOf(countDays(game)!));
  });

  it.each([
    { ...EXAMPLE_CYCLE, max_steps: 8, wins_needed: 3, stop_loss: '60', target: '40' },
    {
      ...EXAMPLE_CYCLE,
      max_steps: 10,
      wins_needed: 4,
      stake_step: '5',
      stop_loss: '130',
      target: '60',
    },
    { method: 'recover', stop_loss: '70', target: '150' },
    { method: 'soros', max_steps: 3, stake_step: '1', stop_loss: '30', target: '200' },
  ])('agree, counted and simulated, with plain days of $method', (changes) => {
    const settings = settingsOf(changes);
    const exact = dayOdds(settings, '58');
    expect(exact.basis).toBe('exact');
    expectClose(oddsOf(simulateDays(gameOf(settings, 0.58))), exact);

    expectPlainDaysToGive(exact, settings, 0.58, 3000, 0.1);
  });

  it('agree with plain days, for any plan that is counted exactly', () => {
    fc.assert(
      fc.property(
        anyPlan(undefined, { mostSteps: 4 }).filter((plan) => sizeDay(plan).total_sessions <= 10),
        fc.integer({ min: 35, max: 65 }),
        (settings, win) => {
          const odds = dayOdds(settings, win);
          fc.pre(odds.basis === 'exact');
          expectPlainDaysToGive(odds, settings, win / 100, 1000);
        },
      ),
      { ...SEEDED, numRuns: 25 },
    );
  });

  it('use the very stakes and payouts of the record', () => {
    fc.assert(
      fc.property(anyPlan(), anySeed, (settings, seed) => {
        const [table, walk, random] = [
          new SessionTable(settings),
          new Walk(settings),
          seededRandom(seed),
        ];
        let [cell, result] = [0, 0];
        while (walk.ended === 0) {
          const stake = table.stakeAt(cell, result);
          expect(BigInt(stake)).toBe(walk.suggestion());
          if (walk.warningFor(BigInt(stake))) return;
          const won = random() < 0.5;
          walk.take(markOf(won));
          result += won ? table.gainOf(stake) : -stake;
          cell += TRADE + Number(won);
          expect(BigInt(result)).toBe(walk.profit);
        }
        expect(table.stakeAt(cell, result)).toBe(0);
      }),
      { ...SEEDED, numRuns: 600 },
    );
  });

  it('give a worst day that no replayed day passes, within the stop loss and the balance', () => {
    fc.assert(
      fc.property(anyPlan(), decimal(0n, 10_000n), anySeed, (settings, winPercent, seed) => {
        const odds = dayOdds(settings, winPercent);
        const worst = toCents(odds.worst_day);
        expect(worst).toBeLessThanOrEqual(toCents(settings.init_balance));
        expect(worst).toBeLessThanOrEqual(toCents(settings.stop_loss || settings.init_balance));
        expect(CHANCES.reduce((sum, name) => sum + +odds[name], 0)).toBeCloseTo(100, 1);
        expect(+odds.margin_percent).toBeLessThanOrEqual(1);
        const random = seededRandom(seed);
        for (const chance of [0, 0.1, 0.2, 0.3, 0.4, 0.5]) {
          const { marks } = playDay(settings, () => random() < chance);
          expect(-toCents(replayDay(settings, marks).profit)).toBeLessThanOrEqual(worst);
        }
      }),
      { ...SEEDED, numRuns: 50 },
    );
  });

  it('say what a day of each end comes to', () => {
    // Two flat trades of 7.00: both won, one of each, or stopped by the first loss.
    const settings = settingsOf({ max_steps: 1, target: '11', stop_loss: '10' });
    const means = {
      expected_if_target: '11.20',
      expected_if_short: '-1.40',
      expected_if_stopped: '-7.00',
    };
    expect(dayOdds(settings, '50')).toMatchObject(means);
    expect(oddsOf(simulateDays(gameOf(settings, 0.5)))).toMatchObject(means);
    expect(dayOdds(settings, '100').expected_if_short).toBeNull();
  });

  it('count the ladder that one small win unlocks', () => {
    const settings = settingsOf({ broker_percent: '70', m_multiplier: '2.43' });
    const day = replayDay(settings, [true, ...Array(6).fill(false)].map(markOf));
    expect(day.profit).toBe('-997.93');
    expect(dayOdds(settings, '100').worst_day).toBe('1000.00');
  });

  it('say when they are simulated, and are the same every time', () => {
    const odds = dayOdds(settingsOf(HEAVY), '50');
    expect(odds).toMatchObject({ basis: 'simulated', worst_day: '150.00' });
    expect(+odds.margin_percent).toBeGreaterThan(0);
    expect(dayOdds(settingsOf(HEAVY), 50)).toEqual(odds);
  });

  it.each(['0', '100'])('are the one day that can happen at a win rate of %s', (winPercent) => {
    for (const settings of [settingsOf(), settingsOf(HEAVY)]) {
      const { end, profit } = playDay(settings, () => winPercent === '100');
      expect(dayOdds(settings, winPercent)).toMatchObject({
        [end!]: '100.00',
        expected: profit.toFixed(2),
        basis: 'exact',
      });
    }
  });

  it('stop a day whose first stake would pass the stop loss', () => {
    expect(dayOdds(settingsOf({ stop_loss: '5' }))).toMatchObject({
      stopped_percent: '100.00',
      worst_day: '0.00',
    });
  });

  it("follow a recorded day's own ladder length", () => {
    expect(dayOdds({ ...settingsOf(), martingale_pattern: '2' })).toEqual(
      dayOdds(settingsOf({ max_steps: 2 })),
    );
  });

  it('name what is wrong with the input', () => {
    const refusal = (text: string) => new RangeError(text);
    expect(() => dayOdds({ ...EXAMPLE_INPUT, target: '' })).toThrow(refusal('Target is required.'));
    expect(() => dayOdds({ ...EXAMPLE_INPUT, ...EXAMPLE_CYCLE, wins_needed: 11 })).toThrow(
      /^Wins needed/,
    );
    for (const given of ['101', '-1', '', 'half', '50.123', Number.NaN]) {
      expect(() => dayOdds(EXAMPLE_INPUT, given)).toThrow(
        refusal(
          `The win rate must be between 0 and 100, with at most 2 decimals. It was "${given}".`,
        ),
      );
    }
  });
});

it('a cycle that aims at thousands of times its capital has a mean of nothing at break-even', () => {
  const cycle = {
    mode: 'MODERATE',
    mode_perc: '4.94',
    init_balance: '100000',
    broker_percent: '60',
    m_multiplier: '2',
    method: 'masaniello',
    max_steps: '35',
    wins_needed: '32',
    target_type: '$',
  } as const;
  const gain = +sizeDay(checkedPlan({ ...cycle, target: '1' })).gain_t;
  const odds = dayOdds({ ...cycle, target: (2.5 * gain).toFixed(2) }, '62.5');
  expect(odds.basis).toBe('simulated');
  expect(Math.abs(+odds.expected)).toBeLessThan(0.001 * +odds.worst_day);
});
