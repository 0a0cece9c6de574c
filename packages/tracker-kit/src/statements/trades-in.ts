import { decimalMarkOf, type DecimalMark } from '../tables/read-number.ts';
import { dateOrderOf, readTime, type DateOrder } from '../tables/read-time.ts';
import { filledIn, type Table, type TableRow } from '../tables/table.ts';
import { writesUtc, type ColumnMapping, type StatementField } from './formats.ts';
import { cellOf, readRow, type RowContext } from './read-row.ts';
import type { StatementFault } from './statement-fault.ts';
import type { StatementTrade } from './trade.ts';
import { ZoneClock } from './zone-clock.ts';

/** What a file cannot say. All but `timeZone` count only where it does not. */
export interface StatementAnswers {
  /** The trader's zone, which gives each trade its date: an IANA name, or `UTC+02:00`. */
  timeZone: string;
  /** The zone of times that name none. Default: `timeZone`. */
  fileTimeZone?: string | undefined;
  dateOrder?: DateOrder | undefined;
  decimalMark?: DecimalMark | undefined;
  /** The one to take from a file that has several. */
  currency?: string | undefined;
}

export interface Statement {
  /** Oldest first. */
  trades: StatementTrade[];
  /** Whether any time depended on `fileTimeZone`. */
  isZoneless: boolean;
  /** The numbers of the rows that are no trades, such as a line of totals. */
  skippedRows: number[];
}

export type TradesReading = ({ ok: true } & Statement) | { ok: false; fault: StatementFault };

/** A code or a sign. */
const currencyOf = (row: TableRow, mapping: ColumnMapping): string =>
  cellOf(row, mapping, 'currency')
    .normalize('NFKC')
    .replace(/[^\p{L}\p{N}\p{Sc}]/gu, '')
    .toUpperCase();

const TOTAL = /^((sub|grand )?totals?|sum|итого|всего)(?!\p{L})/iu;
const PRICE_ROWS = 500;

/** A line of totals says so, and a footnote has neither a time nor an id. */
function isTradeRow(row: TableRow, mapping: ColumnMapping, width: number): boolean {
  const isTotal = row.cells.some((cell) => TOTAL.test(cell));
  if (isTotal && !readTime(cellOf(row, mapping, 'opened'))) return false;
  if (/\p{Nd}/u.test(cellOf(row, mapping, 'opened') + cellOf(row, mapping, 'id'))) return true;
  return mapping.columns.id === undefined && filledIn(row.cells) >= width;
}

/** The currencies that a file names, in the order that they come. */
export function currenciesIn({ rows, header }: Table, mapping: ColumnMapping): string[] {
  if (mapping.columns.currency === undefined) return [];
  const width = filledIn(header);
  const trades = rows.filter((row) => isTradeRow(row, mapping, width));
  return [...new Set(trades.map((row) => currencyOf(row, mapping)))].filter(Boolean);
}

function clockOf(zone: string): ZoneClock | StatementFault {
  try {
    return new ZoneClock(zone);
  } catch {
    return { code: 'unknown_zone', value: zone };
  }
}

/**
 * A result may have three decimals, so the file's prices can settle what 1.875 is. A stake should
 * not, so only another amount or the trader can.
 */
function decimalMarksOf(
  { rows, sheet }: Table,
  amounts: string[],
  answers: StatementAnswers,
): RowContext['decimalMarks'] {
  // A workbook's number cells come with a point. A comma shows that its amounts are text.
  const areNumbers = sheet !== null && !amounts.some((cell) => cell.includes(','));
  const mark = areNumbers ? '.' : (decimalMarkOf(amounts) ?? answers.decimalMark);
  const result = mark ?? decimalMarkOf(rows.slice(0, PRICE_ROWS).flatMap(({ cells }) => cells));
  return { stake: mark, result };
}

/** Trades that share a time keep the order in which the file says they came. */
function oldestFirst(trades: StatementTrade[]): StatementTrade[] {
  const byTime = (one: StatementTrade, other: StatementTrade): number =>
    Number(one.at > other.at) - Number(one.at < other.at);
  const rise = trades.reduce(
    (sum, trade, index) => sum + byTime(trades[index + 1] ?? trade, trade),
    0,
  );
  return (rise > 0 ? trades : trades.toReversed()).sort(byTime);
}

function readRows(
  rows: TableRow[],
  context: RowContext,
): Omit<Statement, 'skippedRows'> | StatementFault {
  const byId = new Map<string, StatementTrade>();
  const alike = new Map<string, number>();
  let isZoneless = false;
  for (const row of rows) {
    const read = readRow(row, context);
    if ('code' in read) return read;
    const { trade } = read;
    isZoneless ||= read.isZoneless;
    if (context.mapping.columns.id === undefined) {
      const count = (alike.get(trade.external_id) ?? 0) + 1;
      alike.set(trade.external_id, count);
      trade.external_id += ` #${count}`;
    }
    const earlier = byId.get(trade.external_id) ?? trade;
    if ((['at', 'stake', 'result'] as const).some((fact) => earlier[fact] !== trade[fact])) {
      return { code: 'repeated_id', row: row.number, value: trade.external_id };
    }
    byId.set(trade.external_id, earlier);
  }
  return { trades: oldestFirst([...byId.values()]), isZoneless };
}

/** A table's trades, or the first thing that stops one of its rows from being read for certain. */
export function tradesIn(
  table: Table,
  mapping: ColumnMapping,
  answers: StatementAnswers,
): TradesReading {
  const refuse = (fault: StatementFault): TradesReading => ({ ok: false, fault });
  const { timeZone, fileTimeZone = timeZone } = answers;
  const ownClock = clockOf(timeZone);
  if ('code' in ownClock) return refuse(ownClock);
  const fileClock = clockOf(writesUtc(mapping.broker) ? 'UTC' : fileTimeZone);
  if ('code' in fileClock) return refuse(fileClock);

  // Its first trade would pass for the header, and be lost.
  const heading = table.header[mapping.columns.opened ?? -1] ?? '';
  if (readTime(heading)) return refuse({ code: 'no_header', value: heading });

  const width = filledIn(table.header);
  const all = table.rows.filter((row) => isTradeRow(row, mapping, width));
  const kept = new Set(all);
  const skipped = table.rows.filter((row) => !kept.has(row));
  if (all.length === 0) return refuse({ code: 'no_trades' });

  const currencies = currenciesIn(table, mapping);
  const chosen = currencies.find((currency) => currency === answers.currency);
  const isOther = (row: TableRow): boolean =>
    !['', chosen ?? currencies[0]].includes(currencyOf(row, mapping));
  const other = chosen ? undefined : all.find(isOther);
  if (other)
    return refuse({ code: 'currency', row: other.number, value: currencyOf(other, mapping) });

  const column = (field: StatementField): string[] => all.map((row) => cellOf(row, mapping, field));
  const read = readRows(
    all.filter((row) => !isOther(row)),
    {
      header: table.header,
      mapping,
      fileClock,
      ownClock,
      dateOrder: dateOrderOf(column('opened')) ?? answers.dateOrder,
      decimalMarks: decimalMarksOf(table, [...column('stake'), ...column('result')], answers),
    },
  );
  if ('code' in read) return refuse(read);
  const isZoneless = read.isZoneless && !writesUtc(mapping.broker);
  return { ok: true, ...read, isZoneless, skippedRows: skipped.map(({ number }) => number) };
}
