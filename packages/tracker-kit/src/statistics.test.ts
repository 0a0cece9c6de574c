import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anyDay, SEEDED } from '../test/arbitrary-days.ts';
import { dayOf } from '../test/example-days.ts';
import {
  addDays,
  profitCurve,
  recordOf,
  statisticsByMode,
  statisticsOf,
  sumAmounts,
} from './index.ts';

const history = [
  recordOf('2026-05-18', dayOf('wwll')),
  recordOf(
    '2026-05-19',
    dayOf('lllw', { stop_loss: '50', init_balance: '5000', mode_perc: '0.14' }),
  ),
  recordOf('2026-05-20', dayOf('ww', { mode: 'SAFE', mode_perc: '1', broker_percent: '90' })),
  recordOf('2026-05-21', dayOf('lx')),
];

describe('statistics', () => {
  it('add up a history, whatever its order', () => {
    expect(statisticsOf(history.toReversed())).toEqual({
      days: 4,
      trades: 11,
      wins: 5,
      net_profit: '5.05',
      win_percent: '45.45',
      break_even_percent: '55.00',
      longest_losing_run: 5,
      worst_day: { date: '2026-05-18', profit: '-11.55' },
      max_drawdown: '11.55',
      breaches: 2,
    });
  });

  it('hold an imported day to no stop loss and no mode, but count its money', () => {
    const imported = history.map((day) => ({ ...day, imported: day.mode !== 'SAFE' }));
    expect(statisticsOf(imported)).toMatchObject({ net_profit: '5.05', breaches: 0 });
    expect(statisticsByMode(imported)).toMatchObject([{ mode: 'SAFE', days: 1 }]);
  });

  it('do not take a changed opening balance for profit', () => {
    expect(profitCurve(history).map((point) => [point.cumulative, point.drawdown])).toEqual([
      ['-11.55', '11.55'],
      ['-5.95', '5.95'],
      ['12.05', '0.00'],
      ['5.05', '7.00'],
    ]);
  });

  it('claim no win rate without trades', () => {
    expect(statisticsOf([])).toMatchObject({
      net_profit: '0.00',
      win_percent: null,
      worst_day: null,
    });
    expect(statisticsOf([recordOf('2026-05-18', dayOf('x'))]).break_even_percent).toBeNull();
  });

  it('give one total by day and by mode, for any history', () => {
    fc.assert(
      fc.property(fc.array(anyDay, { maxLength: 6 }), (days) => {
        const records = days.map((day, index) => recordOf(addDays('2025-12-29', index), day));
        const total = sumAmounts(days.map((day) => day.profit));
        expect(statisticsOf(records).net_profit).toBe(total);
        expect(sumAmounts(statisticsByMode(records).map((mode) => mode.net_profit))).toBe(total);
      }),
      { ...SEEDED, numRuns: 60 },
    );
  });
});
