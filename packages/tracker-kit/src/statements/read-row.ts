import { isDate } from '../dates.ts';
import type { Direction } from '../day.ts';
import { fromCents } from '../money.ts';
import { MAX_STAKE } from '../read-decimal.ts';
import { MAX_NAME_LENGTH } from '../record/read-mark.ts';
import { headingKey } from '../tables/heading-key.ts';
import { readCents, type DecimalMark } from '../tables/read-number.ts';
import { readTime, type DateOrder } from '../tables/read-time.ts';
import type { TableRow } from '../tables/table.ts';
import type { ColumnMapping, StatementField } from './formats.ts';
import type { StatementFault } from './statement-fault.ts';
import { MADE_UP_ID, MAX_EXTERNAL_ID_LENGTH, type StatementTrade } from './trade.ts';
import type { ZoneClock } from './zone-clock.ts';

/** What has been settled for the whole file. */
export interface RowContext {
  header: readonly string[];
  mapping: ColumnMapping;
  dateOrder: DateOrder | undefined;
  decimalMarks: Record<'stake' | 'result', DecimalMark | undefined>;
  fileClock: ZoneClock;
  ownClock: ZoneClock;
}

export interface ReadRow {
  trade: StatementTrade;
  /** Whether the row's time was read on the file's clock, for want of a zone of its own. */
  isZoneless: boolean;
}

const UP = /^(call|up|buy|higher|high|rise|вверх|выше|compra|acima|paracima|arriba|sube)$/i;
const DOWN = /^(put|down|sell|lower|low|fall|вниз|ниже|venda|venta|abaixo|parabaixo|abajo|baja)$/i;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

export function cellOf(row: TableRow, { columns }: ColumnMapping, field: StatementField): string {
  return row.cells[columns[field] ?? -1] ?? '';
}

function directionOf(cell: string): Direction | null {
  const word = headingKey(cell);
  if (UP.test(word)) return 'up';
  return DOWN.test(word) ? 'down' : null;
}

/** Takes off what a spreadsheet adds to a long number: `="5001"`, `5,001` or `5001.00`. */
function idOf(cell: string): string {
  const text = cell.replace(/^="(.*)"$|^'/, '$1');
  if (UUID.test(text)) return text.toLowerCase();
  const isNumber = /^(\d+|\d{1,3}([,.\s'’]\d{3})+)([.,]00?)?$/.test(text);
  return isNumber ? text.replace(/[.,]00?$/, '').replace(/\D/g, '') : text;
}

const assetOf = (cell: string): string | null =>
  cell
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .slice(0, MAX_NAME_LENGTH)
    .replace(/\p{Cs}/gu, '')
    .trim() || null;

/** A cell in percent format holds 0.87 for 87%. */
function payoutOf(cell: string): string | null {
  const percent = readCents(cell);
  if (typeof percent !== 'bigint') return null;
  const scaled = percent < 100n && !cell.includes('%') ? percent * 100n : percent;
  return scaled > 0n && scaled < 10_000n ? fromCents(scaled) : null;
}

/** One row as a trade. In a file with no ids, the trade's id is made of what the row says. */
export function readRow(row: TableRow, context: RowContext): ReadRow | StatementFault {
  const { header, mapping } = context;
  const cell = (field: StatementField): string => cellOf(row, mapping, field);
  const fault = (code: StatementFault['code'], field: StatementField): StatementFault => {
    const column = mapping.columns[field] ?? 0;
    const place = { row: row.number, column: header[column] || `#${column + 1}` };
    return { code: cell(field) === '' ? 'blank' : code, ...place, value: cell(field) };
  };
  function amount(field: 'stake' | 'result'): bigint | StatementFault {
    const cents = cell(field).includes('%')
      ? null
      : readCents(cell(field), context.decimalMarks[field]);
    if (typeof cents === 'bigint') return cents;
    return fault(cents ? 'decimal_mark' : 'not_amount', field);
  }
  if (row.cells.slice(header.length).some(Boolean)) return { code: 'extra_cells', row: row.number };

  const opened = `${cell('opened')} ${cell('clock')}`;
  const time = readTime(opened, context.dateOrder);
  if (time === 'ambiguous') return fault('date_order', 'opened');
  if (!time) return fault(readTime(opened) ? 'wrong_order' : 'not_time', 'opened');
  if (!time.hasClock) return fault('no_clock', 'opened');
  const isZoneless = time.offset === null;
  const instant = isZoneless ? context.fileClock.instantOf(time.wall) : time.wall - time.offset!;
  const [at, date] = [new Date(instant).toISOString(), context.ownClock.dateOf(instant)];
  if (!isDate(date) || !isDate(at.slice(0, 10))) return fault('not_time', 'opened');

  const stake = amount('stake');
  if (typeof stake !== 'bigint') return stake;
  if (stake < 1n || stake > MAX_STAKE) return fault('bad_stake', 'stake');
  const money = amount('result');
  if (typeof money !== 'bigint') return money;
  const result = mapping.result_kind === 'gross' ? money - stake : money;
  if (result < -stake) return fault('lost_too_much', 'result');
  if (stake + result > MAX_STAKE) return fault('won_too_much', 'result');

  const asset = assetOf(cell('asset'));
  const external_id =
    mapping.columns.id === undefined
      ? [MADE_UP_ID, time.wall, stake, result, asset].join(' ')
      : idOf(cell('id'));
  if (/^\d([.,]\d+)?e\+\d+$/i.test(external_id)) return fault('rounded_id', 'id');
  if (!/^[^\p{Cc}\p{Cs}]+$/u.test(external_id) || external_id.length > MAX_EXTERNAL_ID_LENGTH) {
    return fault('bad_id', 'id');
  }

  const payout = payoutOf(cell('payout'));
  const amounts = { stake: fromCents(stake), result: fromCents(result), ...(payout && { payout }) };
  const direction = directionOf(cell('direction'));
  return { trade: { external_id, at, date, asset, direction, ...amounts }, isZoneless };
}
