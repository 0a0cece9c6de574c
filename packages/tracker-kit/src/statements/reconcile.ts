import { sumAmounts } from '../money.ts';
import { agrees, pairMarks, type HeldTrade, type Pair, type Pairing } from './pair-marks.ts';
import { MADE_UP_ID, type StatementTrade } from './trade.ts';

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

const hasNoId = ({ external_id }: HeldTrade | StatementTrade): boolean =>
  external_id?.startsWith(`${MADE_UP_ID} `) ?? false;

/** A spreadsheet drops the seconds of the times that it saves. */
const likeness = ({ at, stake, result }: HeldTrade | StatementTrade): string =>
  `${Math.floor(Date.parse(at ?? '') / 60_000)} ${stake} ${result}`;

/**
 * Finds imported trades again when this file or the earlier one had no ids. It needs the whole
 * statement: in a part of one, a trade's twin from the part before would pass for the trade.
 */
function withUnnumbered(pairing: Pairing, held: readonly HeldTrade[]): Pairing {
  const paired = new Set(pairing.pairs.map((pair) => pair.held));
  const alike = new Map<string, HeldTrade[]>();
  for (const mark of held.filter((one) => one.imported && !paired.has(one))) {
    const marks = alike.get(likeness(mark)) ?? [];
    alike.set(likeness(mark), marks);
    marks.push(mark);
  }
  if (alike.size === 0) return pairing;
  const pairs = [...pairing.pairs];
  const unmarked = pairing.unmarked.filter((trade) => {
    const marks = alike.get(likeness(trade)) ?? [];
    const index = marks.findIndex(
      (mark) =>
        (hasNoId(trade) || hasNoId(mark)) &&
        (!mark.asset || !trade.asset || mark.asset === trade.asset),
    );
    if (index >= 0) pairs.push({ trade, held: marks.splice(index, 1)[0]! });
    return index < 0;
  });
  return { ...pairing, pairs, unmarked };
}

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
  const { pairs, unmarked, unpaired } = withUnnumbered(pairMarks(held, trades), held);
  for (const pair of pairs) on(pair.held.date)[agrees(pair) ? 'matches' : 'differences'].push(pair);
  for (const trade of unmarked) on(trade.date).unmarked.push(trade);
  const dates = [...new Set(trades.map(({ date }) => date))].sort();
  const [from = '', to = ''] = [dates[0], dates.at(-1)];
  for (const mark of unpaired) {
    if (mark.date >= from && mark.date <= to) on(mark.date).missing.push(mark);
  }

  const total = (list: { result: string }[]): string =>
    sumAmounts(list.map(({ result }) => result));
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
