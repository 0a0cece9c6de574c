import { readTable, type TableOptions } from '../tables/read-table.ts';
import { wordTableFault, type TableFault } from '../tables/table.ts';
import { mappingFor, type ColumnMapping } from './formats.ts';
import { wordStatementFault, type StatementFault } from './statement-fault.ts';
import type { StatementTrade } from './trade.ts';
import { tradesIn, type StatementAnswers } from './trades-in.ts';

export interface StatementOptions extends StatementAnswers, TableOptions {
  /** For a broker whose columns are not known. */
  mapping?: ColumnMapping | undefined;
}

export type StatementReading =
  | { ok: true; broker: string; trades: Omit<StatementTrade, 'payout'>[] }
  /** `reason` is a sentence that names the cause, and the row if it is in one. */
  | { ok: false; reason: string; fault: StatementFault | TableFault };

const refuse = (fault: StatementFault): StatementReading => ({
  ok: false,
  reason: wordStatementFault(fault),
  fault,
});

/** Reads a broker's history, as CSV or .xlsx, into trades, oldest first. It never guesses. */
export async function readStatement(
  bytes: Uint8Array,
  options: StatementOptions,
): Promise<StatementReading> {
  const file = await readTable(bytes, options);
  if (!file.ok) return { ...file, reason: wordTableFault(file.fault) };
  const mapping = options.mapping ?? mappingFor(file.table.header);
  if (!mapping) return refuse({ code: 'unknown_format' });
  const read = tradesIn(file.table, mapping, options);
  if (!read.ok) return refuse(read.fault);
  const trades = read.trades.map(({ payout: _payout, ...trade }) => trade);
  return { ok: true, broker: mapping.broker, trades };
}
