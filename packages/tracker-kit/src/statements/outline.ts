import { signOf, sumAmounts } from '../money.ts';
import type { StatementTrade } from './trade.ts';
import type { Statement } from './trades-in.ts';

/** A statement in a few figures, which is all that a page needs to hold of it. */
export interface StatementOutline {
  count: number;
  wins: number;
  losses: number;
  ties: number;
  net: string;
  from: string;
  to: string;
  first: StatementTrade[];
  /** The rows that are no trades, and the number of the first. */
  skipped: { count: number; first: number } | null;
}

const SHOWN = 3;

export function outlineOf({
  trades,
  skippedRows,
}: Pick<Statement, 'trades' | 'skippedRows'>): StatementOutline {
  const signs = trades.map(({ result }) => signOf(result));
  const counted = (sign: number): number => signs.filter((each) => each === sign).length;
  const [firstSkipped] = skippedRows;
  return {
    count: trades.length,
    wins: counted(1),
    losses: counted(-1),
    ties: counted(0),
    net: sumAmounts(trades.map(({ result }) => result)),
    from: trades[0]?.date ?? '',
    to: trades.at(-1)?.date ?? '',
    first: trades.slice(0, SHOWN),
    skipped: firstSkipped ? { count: skippedRows.length, first: firstSkipped } : null,
  };
}
