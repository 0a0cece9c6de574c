import { readCents } from '../tables/read-number.ts';
import { dateOrderOf, readTime, type DateOrder } from '../tables/read-time.ts';
import type { Table, TableRow } from '../tables/table.ts';
import type { MemberColumns, MemberField } from './member-columns.ts';

const DAY = 86_400_000;
const MAX_DAYS = 3660;
const MAX_NAME = 100;
const MAX_ADDRESS = 254;

export type MemberFault =
  | 'no_email'
  | 'bad_email'
  | 'no_end'
  | 'bad_date'
  | 'unclear_date'
  | 'bad_days'
  | 'too_long'
  /** Another row has the same address, and as many days or more. */
  | 'repeated';

export interface MemberRow {
  /** As a spreadsheet numbers it. */
  number: number;
  email: string;
  first_name: string;
  last_name: string;
  /** 0 when their time is over, or cannot be read. */
  days_left: number;
  telegram_id: number | null;
  /** Why the row cannot be used, with the cell or the other row's number. */
  fault?: { code: MemberFault; value: string };
  /** Why the member comes without the Telegram id in their row. */
  telegramFault?: { code: 'unreadable' | 'repeated'; value: string };
}

export interface MemberOptions {
  /** The operator's own date, `Y-m-d`. An end date is the last day paid for. */
  today: string;
  /** By default, what the dates themselves show. */
  dateOrder?: DateOrder | undefined;
}

type Cell = (field: MemberField) => string;
type Fault = NonNullable<MemberRow['fault']>;

/** Also as a mail program or a link writes it: `Name <a@b.c>`, or `mailto:a@b.c`. */
function addressIn(cell: string): string {
  const plain = cell
    .slice(0, 2 * MAX_ADDRESS)
    .normalize('NFKC')
    .toLowerCase();
  return plain
    .replace(/^[^@<]*<([^<>]*)>$/, '$1')
    .replace(/^mailto:|^'|[;,]$/g, '')
    .trim();
}

function namesIn(cell: Cell, hasLastName: boolean): Pick<MemberRow, 'first_name' | 'last_name'> {
  const cut = (name: string): string =>
    name
      .slice(0, MAX_NAME)
      .replace(/\p{Cs}/gu, '')
      .trim();
  if (hasLastName) return { first_name: cut(cell('name')), last_name: cut(cell('last_name')) };
  const [, family, given] = /^([^,]+), ?([^,]+)$/.exec(cell('name')) ?? [];
  if (family && given) return { first_name: cut(given), last_name: cut(family) };
  const [first = '', ...rest] = cell('name').split(' ');
  return { first_name: cut(first), last_name: cut(rest.join(' ')) };
}

function daysIn(cell: Cell, { today, dateOrder }: MemberOptions): number | Fault {
  const [end, left] = [cell('end_date'), cell('days_left')];
  if (end) {
    const time = readTime(end, dateOrder);
    if (time === 'ambiguous') return { code: 'unclear_date', value: end };
    if (!time) return { code: 'bad_date', value: end };
    return Math.floor((time.wall - Date.parse(today)) / DAY) + 1;
  }
  if (!left) return { code: 'no_end', value: '' };
  const hundredths = readCents(left.replace(/ ?(d|days?|d[ií]as?)$/i, ''));
  // An amount of money is a sign that the wrong column was chosen.
  if (typeof hundredths !== 'bigint' || /[\p{Sc}%]/u.test(left))
    return { code: 'bad_days', value: left };
  return Math.ceil(Number(hundredths) / 100);
}

/** Null for a @name, which a bot cannot look up, and for 1.23E+09, whose digits are lost. */
function telegramIdIn(text: string): number | null {
  const hundredths = /^[+(]/.test(text) ? null : readCents(text);
  if (typeof hundredths !== 'bigint' || hundredths <= 0n || hundredths % 100n !== 0n) return null;
  const id = Number(hundredths / 100n);
  return Number.isSafeInteger(id) ? id : null;
}

function addressFault(email: string, value: string): Fault | undefined {
  if (!email) return { code: 'no_email', value };
  const isAddress = email.length <= MAX_ADDRESS && /^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(email);
  return isAddress ? undefined : { code: 'bad_email', value };
}

function readRow(
  { number, cells }: TableRow,
  columns: MemberColumns,
  options: MemberOptions,
): MemberRow {
  const cell: Cell = (field) =>
    (cells[columns[field] ?? -1] ?? '')
      // Joiners are part of the spelling of Persian and Indic names.
      .replace(field.endsWith('name') ? /[\p{Cs}\u200b\ufeff]/gu : /[\p{Cs}\p{Cf}]/gu, '')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim();
  const email = addressIn(cell('email'));
  const days = daysIn(cell, options);
  const tooLong: Fault = { code: 'too_long', value: cell('end_date') || cell('days_left') };
  const daysFault = typeof days !== 'number' ? days : days > MAX_DAYS ? tooLong : undefined;
  const fault = addressFault(email, cell('email')) ?? daysFault;
  const typedId = cell('telegram_id');
  const telegram_id = telegramIdIn(typedId);
  return {
    number,
    email,
    ...namesIn(cell, columns.last_name !== undefined),
    days_left: typeof days === 'number' && !daysFault ? Math.max(0, days) : 0,
    telegram_id,
    ...(fault && { fault }),
    ...(typedId && !telegram_id && { telegramFault: { code: 'unreadable', value: typedId } }),
  };
}

/** A sheet often has a row for each payment. The one that ends last is the membership. */
function markRepeats(rows: MemberRow[]): void {
  const best = new Map<string, MemberRow>();
  const usable = rows.filter(({ fault }) => !fault);
  for (const row of usable) {
    if (row.days_left > (best.get(row.email)?.days_left ?? -1)) best.set(row.email, row);
  }
  for (const row of usable) {
    const kept = best.get(row.email);
    if (!kept || kept === row) continue;
    row.fault = { code: 'repeated', value: String(kept.number) };
    if (!kept.telegramFault) kept.telegram_id ??= row.telegram_id;
  }

  // Longest first: on a row that has lapsed, a shared id would get a paying member removed.
  const holders = new Map<number, MemberRow>();
  for (const row of [...best.values()].sort((a, b) => b.days_left - a.days_left)) {
    if (row.telegram_id === null) continue;
    const holder = holders.get(row.telegram_id);
    if (!holder) holders.set(row.telegram_id, row);
    else
      Object.assign(row, {
        telegram_id: null,
        telegramFault: { code: 'repeated', value: String(holder.number) },
      });
  }
}

/** Reads a list of members: one result for each row of the table, in its order. */
export function readMembers(
  table: Table,
  columns: MemberColumns,
  options: MemberOptions,
): MemberRow[] {
  const dateOrder =
    options.dateOrder ??
    dateOrderOf(table.rows.map(({ cells }) => cells[columns.end_date ?? -1] ?? ''));
  const rows = table.rows.map((row) => readRow(row, columns, { ...options, dateOrder }));
  markRepeats(rows);
  return rows;
}
