import type { AnyDay } from './day.ts';
import { MODE_NAMES, type ModeName } from './modes.ts';
import { divideRounded, fromCents, sumAmounts, toCents } from './money.ts';
import { extremeOf } from './review/extreme.ts';
import { breakEven } from './risk.ts';
import type { Method } from './settings.ts';

/** What history keeps of a day: enough for every statistic, and small enough to send a year of. */
export interface DayRecord {
  date: string;
  mode: ModeName;
  /** Left out for a ladder. */
  method?: Method | undefined;
  /** Left out when the day followed its mode. */
  max_steps?: number | undefined;
  init_balance: string;
  current_balance: string;
  profit: string;
  /** The day's trades in order, `W` for won and `L` for lost. Ties are left out. */
  outcomes: string;
  /** The payout percents of those trades, added up. */
  payout_total: string;
  breaches: number;
  /** An import made the day, so its mode, method and stop loss were not the trader's choice. */
  imported?: boolean | undefined;
}

export interface CurvePoint {
  date: string;
  profit: string;
  /** Profit of this day and all before it. Deposits and withdrawals are no part of it. */
  cumulative: string;
  /** How far that is below its highest close so far, the starting zero included. */
  drawdown: string;
}

export interface Statistics {
  days: number;
  trades: number;
  wins: number;
  net_profit: string;
  /** Null without trades. */
  win_percent: string | null;
  /** The win rate that these trades' average payout needs. Null without trades. */
  break_even_percent: string | null;
  /** Most trades lost in a row, counted across sessions and days. */
  longest_losing_run: number;
  /** The lowest result of a day with trades, the earliest if several tie. Null without trades. */
  worst_day: { date: string; profit: string } | null;
  max_drawdown: string;
  /** Imported days have none: their stop loss is borrowed. */
  breaches: number;
}

/** Trades needed before a trader's own win rate is offered for the risk figures. */
export const MIN_TRADES_FOR_WIN_RATE = 30;

/** Null without trades. */
export function winPercentOf(wins: number, trades: number): string | null {
  return trades ? fromCents(divideRounded(BigInt(wins) * 10_000n, BigInt(trades))) : null;
}

export function recordOf(date: string, day: AnyDay): DayRecord {
  const trades = day.sessions.flatMap((session) => session.trades);
  return {
    date,
    mode: day.mode,
    ...(day.method && { method: day.method }),
    ...(day.max_steps && { max_steps: day.max_steps }),
    init_balance: day.init_balance,
    current_balance: day.current_balance,
    profit: day.profit,
    outcomes: trades.map((trade) => (trade.won ? 'W' : 'L')).join(''),
    payout_total: sumAmounts(trades.map((trade) => trade.broker_percent)),
    breaches: day.breaches,
  };
}

function inDateOrder(records: readonly DayRecord[]): DayRecord[] {
  return records.toSorted((a, b) => Number(a.date > b.date) - Number(a.date < b.date));
}

/** A day that was planned and not traded is neither the best nor the worst. */
export function tradedDays(records: readonly DayRecord[]): DayRecord[] {
  return inDateOrder(records.filter((day) => day.outcomes !== ''));
}

export function profitCurve(records: readonly DayRecord[]): CurvePoint[] {
  let total = 0n;
  let peak = 0n;
  return inDateOrder(records).map(({ date, profit }) => {
    total += toCents(profit);
    if (total > peak) peak = total;
    return { date, profit, cumulative: fromCents(total), drawdown: fromCents(peak - total) };
  });
}

export function statisticsOf(records: readonly DayRecord[]): Statistics {
  const days = inDateOrder(records);
  const curve = profitCurve(days);
  const outcomes = days.map((day) => day.outcomes).join('');
  const losingRuns = outcomes.split('W');
  const trades = outcomes.length;
  const wins = losingRuns.length - 1;
  const payouts = toCents(sumAmounts(days.map((day) => day.payout_total)));
  const worst = extremeOf(tradedDays(days), -1);
  const drawdowns = curve.map((point) => toCents(point.drawdown));

  return {
    days: days.length,
    trades,
    wins,
    net_profit: curve.at(-1)?.cumulative ?? '0.00',
    win_percent: winPercentOf(wins, trades),
    break_even_percent: trades ? breakEven(payouts, BigInt(trades)) : null,
    longest_losing_run: losingRuns.reduce((longest, run) => Math.max(longest, run.length), 0),
    worst_day: worst && { date: worst.date, profit: worst.profit },
    max_drawdown: fromCents(
      drawdowns.reduce((deepest, next) => (next > deepest ? next : deepest), 0n),
    ),
    breaches: days.reduce((sum, day) => sum + (day.imported ? 0 : day.breaches), 0),
  };
}

/** Statistics for each mode that was used, in the order of the mode table. An imported day has none. */
export function statisticsByMode(
  records: readonly DayRecord[],
): (Statistics & { mode: ModeName })[] {
  return MODE_NAMES.map((mode) => ({
    mode,
    ...statisticsOf(records.filter((record) => record.mode === mode && !record.imported)),
  })).filter((statistics) => statistics.days > 0);
}
