import { describe, expect, it } from 'vitest';
import { EXAMPLE_INPUT } from '../../../test/example-days.ts';
import { FINISHED, NOW, signalAt } from '../../../test/example-signals.ts';
import { checkSettings, sumAmounts } from '../../index.ts';
import { compareWithSignals, replaySignals, type MemberTrade, type Signal } from '../index.ts';

const trade = (seconds: number, result: string, more: Partial<MemberTrade> = {}): MemberTrade => ({
  at: new Date(NOW + seconds * 1000).toISOString(),
  outcome: result.startsWith('-') ? 'loss' : 'win',
  result,
  asset: null,
  direction: null,
  signal_id: null,
  ...more,
});

it('tells taken, late and skipped signals, and off-signal trades, apart', () => {
  const signals = [
    signalAt(1, 0, 'lw'),
    signalAt(2, 600, 'w'),
    signalAt(3, 1200, 'w'),
    signalAt(4, 1800),
  ];
  const view = compareWithSignals(signals, [
    trade(62, '-7.00', { signal_id: 's1' }),
    trade(122, '13.39', { signal_id: 's1' }),
    trade(725, '-7.00', { signal_id: 's2' }),
    trade(900, '-20.00'),
    trade(1201, '5.95', { asset: 'AUD/CAD', direction: 'up' }),
    trade(2500, '5.00', { signal_id: 'still-live' }),
  ]);
  expect(view.signals.map(({ status }) => status)).toEqual(['skipped', 'taken', 'late', 'taken']);
  expect(view).toMatchObject({
    record: { signals: 4, win_percent: '50.00' },
    record_taken: { signals: 3, win_percent: '66.67' },
    own: { win_percent: '33.33' },
    skipped: { signals: 1, losses: 1 },
    late: 1,
    differed: 1,
    on_signal: { trades: 4, net: '5.34' },
    off_signal: { trades: 1, net: '-20.00' },
  });
});

it('matches an unlinked trade to its signal whatever the case of the asset', () => {
  const signal = signalAt(1, 0, 'w', { asset: 'Gold', otc: false, direction: 'up' });
  const own = trade(5, '5.95', { asset: 'Gold', direction: 'up' });
  expect(compareWithSignals([signal], [own]).on_signal.trades).toBe(1);
});

describe('a replay', () => {
  function replay(signals: Signal[], changes = {}, gales = true) {
    const plan = checkSettings({ ...EXAMPLE_INPUT, ...changes });
    if (!plan.ok) throw new Error('The plan is not valid.');
    return replaySignals(signals, plan.settings, {
      gales,
      dateOf: (at) => at.toISOString().slice(0, 10),
    });
  }

  it("stakes the plan's ladder at each signal's own payout", () => {
    const signals = [signalAt(1, 0, 'lw'), signalAt(2, 600, 'w', { payout: '70.00' })];
    // −7.00, then 15.75 at 85 %, then 7.00 at 70 %.
    expect(replay(signals)).toMatchObject({ closing_balance: '1011.29', largest_stake: '15.75' });
    // Without gales the ladder goes on at the next signal: −7.00, then 15.75 at 70 %.
    expect(replay(signals, {}, false).closing_balance).toBe('1004.03');
  });

  it('loses a signal with no result, and leaves out one withdrawn or entered during a trade', () => {
    const withdrawal = { reason: 'News', at: '' };
    const signals = [signalAt(1, 0), signalAt(2, 60, 'w'), signalAt(3, 600, '', { withdrawal })];
    expect(replay(signals)).toMatchObject({ closing_balance: '977.25', taken: 1, left: 1 });
  });

  it('stops for the day before a stake that could pass the stop loss, and at the target', () => {
    const losing = [signalAt(1, 0, 'll'), signalAt(2, 600, 'w')];
    expect(replay(losing, { stop_loss: '30' }).days).toMatchObject([
      { profit: '-22.75', ended: 'stop_loss' },
    ]);
    const winning = [signalAt(1, 0, 'w'), signalAt(2, 600, 'll')];
    expect(replay(winning, { target: '5' }).days).toMatchObject([
      { profit: '5.95', ended: 'target' },
    ]);
  });

  it.each([
    {},
    { method: 'recover' },
    { method: 'soros', max_steps: 2 },
    { method: 'masaniello', max_steps: 10, wins_needed: 5 },
  ])('carries the balance from day to day, to the cent, under %j', (method) => {
    const { days, closing_balance } = replay(FINISHED, method);
    expect(days).toHaveLength(21);
    expect(sumAmounts(['1000', ...days.map(({ profit }) => profit)])).toBe(closing_balance);
  });
});
