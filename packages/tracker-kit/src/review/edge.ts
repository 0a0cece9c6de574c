import { toCents } from '../money.ts';
import { winRateInterval, type WinRateInterval } from '../odds/win-rate-interval.ts';
import { breakEven } from '../risk.ts';
import { MIN_TRADES_FOR_WIN_RATE, winPercentOf } from '../statistics.ts';
import type { Group } from './tally.ts';

export interface Edge extends WinRateInterval {
  win_percent: string;
  break_even_percent: string;
  /** Where the whole interval lies against break-even. Nine wins in ten clear it, and are `few`. */
  verdict: 'few' | 'unclear' | 'above' | 'below';
}

/** A group's win rate against the rate that its payouts need. Null when it has only ties. */
export function edgeOf({ wins, losses, payout_total }: Group): Edge | null {
  const trades = wins + losses;
  const [interval, win_percent] = [winRateInterval(wins, trades), winPercentOf(wins, trades)];
  if (!interval || !win_percent) return null;
  const break_even_percent = breakEven(toCents(payout_total), BigInt(trades));
  const needed = toCents(break_even_percent);

  let verdict: Edge['verdict'] = 'unclear';
  if (toCents(interval.low_percent) > needed) verdict = 'above';
  if (toCents(interval.high_percent) < needed) verdict = 'below';
  if (trades < MIN_TRADES_FOR_WIN_RATE) verdict = 'few';
  return { ...interval, win_percent, break_even_percent, verdict };
}
