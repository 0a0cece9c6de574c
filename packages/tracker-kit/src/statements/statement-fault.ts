import { boundsOf, MAX_STAKE } from '../read-decimal.ts';
import { t } from './messages.ts';

/** Why a table gives no trades. `date_order`, `decimal_mark` and `currency` are questions. */
export interface StatementFault {
  code: Parameters<typeof t>[0];
  /** As a spreadsheet numbers it. */
  row?: number;
  /** The column's heading. */
  column?: string;
  value?: string;
}

const MAX_QUOTED = 48;

const brief = (text = ''): string =>
  text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;

export function wordStatementFault({ code, row, column, value }: StatementFault): string {
  const { least: leastStake, most: mostStake } = boundsOf([1n, MAX_STAKE]);
  return t(code, {
    row: String(row),
    column: brief(column),
    value: brief(value),
    leastStake,
    mostStake,
  });
}
