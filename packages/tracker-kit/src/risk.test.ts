import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import cases from '../cases/tracker.json' with { type: 'json' };
import { anySettings, SEEDED } from '../test/arbitrary-days.ts';
import { settingsOf } from '../test/example-days.ts';
import { seededDay, seededRandom } from '../test/seeded-days.ts';
import { assessRisk, toCents } from './index.ts';

describe('risk', () => {
  it.each(cases.risk)('matches the worked case for $settings.mode at $win_percent %', (worked) => {
    const risk = assessRisk(settingsOf(worked.settings), worked.win_percent);
    const net_if_won_at_step = risk.steps.map((step) => step.net_if_won);
    expect({ ...risk, net_if_won_at_step }).toMatchObject(worked.expect);
  });

  it.each([
    ['95', 51.3],
    ['85', 54.1],
    ['75', 57.1],
    ['60', 62.5],
  ])('breaks even at a payout of %s with %d percent of wins', (broker_percent, published) => {
    const { break_even_percent } = assessRisk(settingsOf({ broker_percent }));
    expect(Math.round(Number(toCents(break_even_percent)) / 10) / 10).toBe(published);
  });

  it('gives the worst case in money and percent, as far as the balance can pay', () => {
    expect(assessRisk(settingsOf())).toMatchObject({
      worst_case: '721.05',
      worst_case_percent: '72.11',
      warnings: [],
    });
    expect(assessRisk(settingsOf({ m_multiplier: '3' }))).toMatchObject({
      ladder_cost_percent: '254.80',
      steps_covered: 5,
      worst_case: '847.00',
      warnings: ['ladder_exceeds_balance'],
    });
  });

  it('warns of a multiplier below recovery and of a lot under 1.00', () => {
    expect(assessRisk(settingsOf({ m_multiplier: '2.24' })).warnings).toEqual([
      'multiplier_below_recovery',
    ]);
    expect(assessRisk(settingsOf({ init_balance: '142' })).warnings).toEqual(['lot_below_minimum']);
    expect(assessRisk(settingsOf({ init_balance: '143' })).warnings).toEqual([]);
  });

  it('is certain at the two ends of the win rate', () => {
    fc.assert(
      fc.property(anySettings, (settings) => {
        const [never, always] = [assessRisk(settings, '0'), assessRisk(settings, '100')];
        expect(never.lost_ladder_percent_day).toBe('100.00');
        expect(never.expected_per_session).toBe(`-${never.worst_case}`);
        expect(always.lost_ladder_percent_6_days).toBe('0.00');
        expect(always.expected_per_session).toBe(always.steps[0]?.net_if_won);
      }),
      SEEDED,
    );
  });

  it('agrees with 12,000 replayed days where the balance covers every ladder', () => {
    const settings = settingsOf({ mode: 'RISK', mode_perc: '0.5', target: '20' });
    const risk = assessRisk(settings, '55');
    const random = seededRandom(7);
    const days = Array.from({ length: 12_000 }, () => seededDay(settings, 0.55, random));
    const lostLadder = days.map((day) => day.session_statuses.includes('exited'));
    const weeks = Array.from({ length: 2000 }, (_, week) =>
      lostLadder.slice(week * 6, week * 6 + 6).includes(true),
    );

    const expectWithinNoise = (samples: number[], closedForm: string) => {
      const mean = samples.reduce((sum, value) => sum + value) / samples.length;
      const squares = samples.reduce((sum, value) => sum + (value - mean) ** 2, 0);
      const standardError = Math.sqrt(squares) / samples.length;
      expect(Math.abs(mean - Number(closedForm))).toBeLessThan(3 * standardError);
    };
    const percents = (events: boolean[]) => events.map((happened) => (happened ? 100 : 0));
    expectWithinNoise(percents(lostLadder), risk.lost_ladder_percent_day);
    expectWithinNoise(percents(weeks), risk.lost_ladder_percent_6_days);
    expectWithinNoise(
      days.map((day) => Number(day.profit)),
      risk.expected_per_day,
    );
  }, 60_000);

  it('equals the replay of every way a session can end, each weighed by its chance', () => {
    const settings = settingsOf({ target: '1' });
    const endings = [0, 1, 2, 3, 4, 5, 6].map((losses) => {
      let trade = 0;
      const day = seededDay(settings, 0.5, () => (trade++ < losses ? 1 : 0));
      return Number(day.profit) * 0.45 ** losses * (losses < 6 ? 0.55 : 1);
    });
    const mean = endings.reduce((sum, value) => sum + value);
    expect(assessRisk(settings, '55').expected_per_session).toBe(mean.toFixed(2));
  });
});
