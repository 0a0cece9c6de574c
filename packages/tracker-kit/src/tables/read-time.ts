import { toAsciiDigits } from '../typed-digits.ts';

/** Which comes first in a date such as 05/06/2026. */
export type DateOrder = 'day' | 'month';

export interface CellTime {
  /** The date and clock time as written, in milliseconds, as if they were in UTC. */
  wall: number;
  hasClock: boolean;
  /** Milliseconds ahead of UTC, when the cell names its zone. */
  offset: number | null;
}

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const CLOCK =
  /(?:,? |t)(?:at )?(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,](\d{1,9}))?)?(?: ?([ap])\.? ?m\.?)? ?(z|gmt|utc)? ?(?:([+-])(\d{1,2})(?::?(\d\d))?)?$/;
const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/;
const YEAR_LAST = /^(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4}|\d\d)$/;
const DAY_AND_NAME = /^(\d\d?)[-/ ]([a-z]{3})[a-z]*\.?,?[-/ ](\d{4}|\d\d)$/;
const NAME_AND_DAY = /^([a-z]{3})[a-z]*\.? (\d\d?),? (\d{4})$/;
/** The days that a spreadsheet counts up to 1 January 1970. */
const SERIAL_EPOCH = 25_569;
const MAX_LENGTH = 64;

const plain = (text: string): string =>
  toAsciiDigits(text.slice(0, MAX_LENGTH))
    .replace(/\p{Cf}|^'/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();

function midnight(year: string, month: number, day: number): number | null {
  const fullYear = Number(year.length === 2 ? `20${year}` : year);
  const date = new Date(Date.UTC(fullYear, month - 1, day));
  const isReal = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return isReal && fullYear >= 1970 && fullYear < 3000 ? date.getTime() : null;
}

function readDate(text: string, order: DateOrder | undefined): number | 'ambiguous' | null {
  const [, year, month, day] = YEAR_FIRST.exec(text) ?? [];
  if (year) return midnight(year, Number(month), Number(day));

  const [, first, second, last] = YEAR_LAST.exec(text) ?? [];
  if (last) {
    const dayFirst = midnight(last, Number(second), Number(first));
    const monthFirst = midnight(last, Number(first), Number(second));
    if (order) return order === 'day' ? dayFirst : monthFirst;
    const areTwo = dayFirst !== null && monthFirst !== null && dayFirst !== monthFirst;
    return areTwo ? 'ambiguous' : (dayFirst ?? monthFirst);
  }

  const [, number, name = '', named] =
    DAY_AND_NAME.exec(text.replace(NAME_AND_DAY, '$2 $1 $3')) ?? [];
  return named ? midnight(named, MONTHS.indexOf(name) + 1, Number(number)) : null;
}

/** A spreadsheet's count of days, which a date becomes when it loses its format, or Unix time. */
function readCount(text: string): CellTime | null {
  if (/^1\d{9}(\d{3})?$/.test(text)) {
    return { wall: Number(text.padEnd(13, '0')), hasClock: true, offset: 0 };
  }
  if (!/^[3-6]\d{4}([.,]\d+)?$/.test(text)) return null;
  const seconds = Math.round((Number(text.replace(',', '.')) - SERIAL_EPOCH) * 86_400);
  return { wall: seconds * 1000, hasClock: text.length > 5, offset: null };
}

/**
 * Reads a date, with or without a time of day, as brokers and spreadsheets write it. Null when it
 * is none, and `ambiguous` when it can be read two ways and no `order` is given.
 */
export function readTime(cell: string, order?: DateOrder): CellTime | 'ambiguous' | null {
  const text = plain(cell);
  const clock = CLOCK.exec(text);
  const date = readDate(text.slice(0, clock?.index), order);
  if (typeof date !== 'number') return date ?? readCount(text);
  if (!clock) return { wall: date, hasClock: false, offset: null };

  const [, hour, minute, second = '0', fraction = '', half, zone, sign, ahead, aheadMinutes] =
    clock;
  if (Number(hour) > (half ? 12 : 23) || Number(minute) > 59 || Number(second) > 59) return null;
  const hours = half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour);
  const seconds = (hours * 60 + Number(minute)) * 60 + Number(second);
  const wall = date + seconds * 1000 + Number(fraction.padEnd(3, '0').slice(0, 3));
  if (!sign) return { wall, hasClock: true, offset: zone ? 0 : null };
  const minutes = Number(ahead) * 60 + Number(aheadMinutes ?? 0);
  if (minutes > 14 * 60) return null;
  return { wall, hasClock: true, offset: (sign === '-' ? -minutes : minutes) * 60_000 };
}

/** The order that the first date with a number above 12 shows, if there is one. */
export function dateOrderOf(cells: Iterable<string>): DateOrder | undefined {
  for (const cell of cells) {
    const [, first, second] = /^(\d\d?)[-/.] ?(\d\d?)[-/.]/.exec(plain(cell)) ?? [];
    if (Number(first) > 12) return 'day';
    if (Number(second) > 12) return 'month';
  }
  return undefined;
}
