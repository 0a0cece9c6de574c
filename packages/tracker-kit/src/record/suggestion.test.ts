import { describe, expect, it } from 'vitest';
import { recordedDayOf, timeOf, withChanges } from '../../test/example-days.ts';
import { entriesOf, formatMoney } from '../index.ts';
import { possibleTwins } from './entries.ts';
import { suggestionFor } from './suggestion.ts';

describe('the next trade', () => {
  it('counts what is left to the stop loss from the last trade', () => {
    expect(suggestionFor(recordedDayOf('wlll', { stop_loss: '100' }))).toMatchObject({
      stake: '79.74',
      stop_loss_room: '47.41',
      warning: 'stop_loss',
    });
  });

  it('follows the payout under recover, so that a win still clears the session', () => {
    const day = recordedDayOf('l', { method: 'recover' });
    expect(day.next_stake).toBe('15.75');
    expect(suggestionFor(day, { broker_percent: '74' })).toMatchObject({
      stake: '17.03',
      net_if_won: '5.60',
    });
  });

  it('shows when a ladder no longer clears the session at this payout', () => {
    const next = suggestionFor(recordedDayOf('lll'), { broker_percent: '70' });
    expect(next).toMatchObject({ stake: '79.74', net_if_won: '-2.37' });
  });

  it('is there for a trader who trades on', () => {
    const full = recordedDayOf('ww', { target: '10' });
    expect(full.next_stake).toBeNull();
    expect(suggestionFor(full)).toMatchObject({ stake: '7.00', session: 3, step: 1 });
  });

  it('ends the day when the balance is below the smallest stake', () => {
    expect(recordedDayOf('l', { mode_perc: '60' }).session_message).toMatch(/The day is over\.$/);
    expect(recordedDayOf('l', { mode_perc: '40' }).session_message).toMatch(/Exit this session\.$/);
  });
});

it('points out two trades that look like one, until the trader says they are not', () => {
  const twinsWith = (mark: object) => {
    const loss = { marking_type: 'loss', stake: '7', at: timeOf(1) };
    const day = withChanges(
      recordedDayOf(),
      { type: 'add', mark: { ...loss, id: 'a', device: 'phone' } },
      { type: 'add', mark: { ...loss, id: 'b', device: 'laptop', ...mark } },
    );
    return possibleTwins(entriesOf(day)).map((pair) => pair.map(({ mark }) => mark.id));
  };
  expect(twinsWith({ at: '2026-05-18T10:01:00Z' })).toEqual([['a', 'b']]);
  for (const mark of [
    { at: '2026-05-18T10:01:01Z' },
    { device: 'phone' },
    { stake: '7.01' },
    { marking_type: 'complete' },
    { distinct: true },
  ]) {
    expect(twinsWith(mark)).toEqual([]);
  }
});

it.each([
  ['1005.60', 'USD', '$1,005.60'],
  ['-22.75', 'brl', '−R$22.75'],
  ['1500.00', 'JPY', '¥1,500'],
  ['1500.40', 'JPY', '¥1,500.40'],
  ['90071992547409.93', 'EUR', '€90,071,992,547,409.93'],
])('writes %s %s as %s', (amount, currency, written) => {
  expect(formatMoney(amount, currency)).toBe(written);
});
