import { periodRange, type DateRange } from '../dates.ts';
import { sumAmounts } from '../money.ts';
import type { DayRecord } from '../statistics.ts';

export interface WeekTotal extends DateRange {
  profit: string;
  /** Wins and losses. */
  trades: number;
}

/** The weeks with a trade, in order. Each is cut to `span`, so that they add up to its profit. */
export function weekTotals(days: readonly DayRecord[], span: DateRange): WeekTotal[] {
  const weeks = new Map<string, WeekTotal>();
  for (const { date, profit, outcomes } of days) {
    if (outcomes === '' || date < span.from || date > span.to) continue;
    const { from, to } = periodRange('Week', date);
    const before = weeks.get(from);
    weeks.set(from, {
      from: from < span.from ? span.from : from,
      to: to > span.to ? span.to : to,
      profit: sumAmounts([before?.profit ?? '0', profit]),
      trades: (before?.trades ?? 0) + outcomes.length,
    });
  }
  return [...weeks.values()].sort((a, b) => (a.from < b.from ? -1 : 1));
}
