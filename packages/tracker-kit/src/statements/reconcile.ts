import { sumAmounts } from '../money.ts';
import { agrees, pairMarks, type HeldTrade, type Pair } from './pair-marks.ts';
import type { StatementTrade } from './trade.ts';

/** One date of a statement, set against the record. */
export interface ReconciledDay {
  date: string;
  /** The same stake and result on both sides. */
  matches: Pair[];
  differences: Pair[];
  /** Rows that were never marked. */
  unmarked: StatementTrade[];
  /** Marks that the broker does not have. */
  missing: HeldTrade[];
  /** What those trades come to, on each side. */
  broker_result: string;
  marked_result: string;
}

export const agreesToTheCent = (day: ReconciledDay): boolean =>
  day.differences.length + day.unmarked.length + day.missing.length === 0;

/**
 * Sets a statement against what an account holds, date by date. A pair counts on its mark's date.
 * A mark outside the statement's dates may find its row, but is never reported as missing.
 */
export function reconcile(
  held: readonly HeldTrade[],
  trades: readonly StatementTrade[],
): ReconciledDay[] {
  type Lists = Omit<ReconciledDay, 'broker_result' | 'marked_result'>;
  const days = new Map<string, Lists>();
  function on(date: string): Lists {
    const day = days.get(date) ?? { date, matches: [], differences: [], unmarked: [], missing: [] };
    days.set(date, day);
    return day;
  }
  const { pairs, unmarked, unpaired } = pairMarks(held, trades);
  for (const pair of pairs) on(pair.held.date)[agrees(pair) ? 'matches' : 'differences'].push(pair);
  for (const trade of unmarked) on(trade.date).unmarked.push(trade);
  const dates = [...new Set(trades.map(({ date }) => date))].sort();
  const [from = '', to = ''] = [dates[0], dates.at(-1)];
  for (const mark of unpaired) {
    if (mark.date >= from && mark.date <= to) on(mark.date).missing.push(mark);
  }

  const total = (list: { result: string }[]): string => sumAmounts(list.map(({ result }) => result));
  return [...days.keys()].sort().map((date) => {
    const day = on(date);
    const both = [...day.matches, ...day.differences];
    return {
      ...day,
      broker_result: total([...both.map((pair) => pair.trade), ...day.unmarked]),
      marked_result: total([...both.map((pair) => pair.held), ...day.missing]),
    };
  });
}
