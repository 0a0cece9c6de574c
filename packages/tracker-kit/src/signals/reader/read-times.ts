import type { Scanner } from './scanner.ts';
import { anyOf, ENTRY, EXPIRY, GALE, LEVEL, POSTED, UNTIL, ZONE_LABEL } from './vocabulary.ts';

/** A zone that is named, and could be more than one offset. */
export const UNCLEAR_ZONE = 'unclear';

export interface Time {
  /** Since midnight. NaN for a time that no clock shows. */
  seconds: number;
  role: 'entry' | 'bare' | 'end' | 'posted';
}

/** The time of one gale, as a ladder lists them. */
export interface Rung {
  seconds: number;
  isEnd: boolean;
}

/** `tomorrow`, `Y-m-d` or `m-d`; or two numbers, of which either may be the month. */
export type WrittenDate = string | { first: number; second: number; year: number | null };

const two = (part: number): string => String(part).padStart(2, '0');

const OFFSET =
  '([+-]) ?(\\d{1,2})(?: ?[:.,H]? ?(00|30|45)(?! ?: ?\\d)|([.,]5))?(?![\\d.,]\\d|\\d|:\\d|[ -]?(?:MIN|M(?![A-Z\\d])|GALE(?! ?\\d)))';
const OFFSET_ZONE = new RegExp(
  `(?:${anyOf('UTC GMT')}|${anyOf(ZONE_LABEL)}(?: HORARI[AO])?)[ :(]{0,3}${OFFSET}`,
  'g',
);
const FIXED_ZONES: Record<string, string> = {
  UTC: '+00:00',
  GMT: '+00:00',
  BRT: '-03:00',
  BRASILIA: '-03:00',
  WAT: '+01:00',
  MSK: '+03:00',
  PKT: '+05:00',
  WIB: '+07:00',
};
const NAMED_ZONE = new RegExp(
  `(${anyOf(`${Object.keys(FIXED_ZONES).join(' ')} IST BST [ECP][SD]T CES?T`)})`,
  'g',
);
const OTHER_ZONE = new RegExp(`${anyOf(ZONE_LABEL)}(?: HORARI[AO])? ?: ?[A-Z]`);

export function takeZones(line: Scanner): string[] {
  const zones = line.take(OFFSET_ZONE, ([sign, hours, minutes, half]) => {
    if (Number(hours) > 14) return UNCLEAR_ZONE;
    const offset = `${two(Number(hours))}:${half ? '30' : (minutes ?? '00')}`;
    return `${offset === '00:00' ? '+' : sign}${offset}`;
  });
  const named = line.take(NAMED_ZONE, ([name = ''], _before, after) =>
    /^ ?\+ ?\d|^-\d|^ \d{1,2}(?:$|\))/.test(after)
      ? UNCLEAR_ZONE
      : (FIXED_ZONES[name] ?? UNCLEAR_ZONE),
  );
  // An offset explains the name beside it.
  if (zones.length > 0) return zones;
  return named.length === 0 && OTHER_ZONE.test(line.rest) ? [UNCLEAR_ZONE] : named;
}

const ISO_DATE = /(?<!\d)(20\d\d)[-/.](\d\d)[-/.](\d\d)(?!\d)/g;
const DATE =
  /(?<![\d:.,/]|[A-Z])(\d\d?)(?:\/(\d\d?)(?:\/(20\d\d|\d\d))?|[.-](\d\d)[.-](20\d\d))(?![\d:/])/g;
const MONTHS = `JAN(?:UARY|EIRO)?|ENERO FEB(?:RUARY|RERO)?|FEV(?:EREIRO)? MAR(?:CH|CO|ZO)?
  APR(?:IL)?|ABR(?:IL)? MAYO?|MAIO JUN(?:E|HO|IO)? JUL(?:Y|HO|IO)? AUG(?:UST)?|AGOSTO
  SEP(?:TEMBER|TIEMBRE)?|SETEMBRO OCT(?:OBER|UBRE)?|OUTUBRO NOV(?:EMBER|EMBRO|IEMBRE)?
  DEC(?:EMBER)?|DEZEMBRO|DICIEMBRE`.split(/\s+/);
const MONTH = `(${anyOf(MONTHS.join(' '))})`;
const SPELT_DATE = new RegExp(
  `(?<![\\d:])(\\d\\d?)(?:ST|ND|RD|TH)? (?:DE )?${MONTH}|${MONTH} (\\d\\d?)(?![\\d:])`,
  'g',
);
/** `MANANA` is also the morning, which takes an article. */
const TOMORROW = new RegExp(anyOf('TOMORROW AMANHA (?<!(?:LA|ESTA).)MANANA'), 'g');

export function takeDates(line: Scanner): WrittenDate[] {
  const dates = [
    ...line.take(ISO_DATE, (parts) => parts.join('-')),
    ...line.take(SPELT_DATE, ([dayFirst, monthLast, monthFirst, dayLast]) => {
      const name = monthLast ?? monthFirst ?? '';
      const month = MONTHS.findIndex((names) => new RegExp(`^(?:${names})$`).test(name)) + 1;
      return `${two(month)}-${two(Number(dayFirst ?? dayLast))}`;
    }),
    ...line.take(DATE, ([first, slashed, slashedYear, dotted, dottedYear]) => {
      const year = slashedYear ?? dottedYear;
      // "24/7" and a score of "9/10" have no leading zero, where a date is written with one.
      if (!year && (first?.length !== 2 || slashed?.length !== 2)) return undefined;
      const second = Number(slashed ?? dotted);
      return { first: Number(first), second, year: year ? 2000 + (Number(year) % 100) : null };
    }),
  ];
  return dates.length > 0 ? dates : line.take(TOMORROW, () => 'tomorrow');
}

const CLOCK =
  '(\\d{1,2})(?: ?: ?|H)(\\d\\d)(?: ?: ?(\\d\\d))?(?!\\d)(?: ?([AP])\\.? ?M(?![A-Z\\d])\\.?| ?(?:HRS?|HS|H)(?![A-Z\\d]))?';
const TIME = new RegExp(`(?<!\\d|(?<![A-Z])[MSHG])${CLOCK}`, 'g');
const NTH = '\\d ?(?:ST|ND|RD|TH|ER|DO|RO|[OA°])?\\.?';
const RUNG = new RegExp(
  `(?:(?:${NTH} ?)?${anyOf(`${GALE} ${LEVEL}`)}(?: ?\\d(?!\\d))?|(?<![A-Z])G\\d|^[^A-Z\\d]*\\d[ .)](?=[^A-Z]*(?:[AP]M)?$))([^\\d¦]{0,24}?)(?<!\\d)${CLOCK}`,
  'g',
);
const ENDING = new RegExp(anyOf(`${UNTIL} ${EXPIRY}`));
const ROLES = [
  ['posted', new RegExp(`${anyOf(POSTED)}[^\\d¦]*$`)],
  ['entry', new RegExp(`${anyOf(ENTRY)}(?:(?!${ENDING.source})[^\\d])*$`)],
  ['end', new RegExp(`${ENDING.source}[^\\d¦]*$`)],
] as const;
const RANGE = /^ ?(?:-|>|->|→|➡|TO|A|AS) ?$/u;

function secondsOf([hours, minutes, seconds = '0', half]: (string | undefined)[]): number {
  const [h, m, s] = [Number(hours), Number(minutes), Number(seconds)];
  // "15:58 PM" says the same thing twice, and "15:58 AM" two things.
  if (h > 23 || m > 59 || s > 59 || (half === 'A' && h > 12)) return NaN;
  return (half ? (h % 12) + (half === 'P' ? 12 : 0) : h) * 3600 + m * 60 + s;
}

/** On an asset's own line, the first time is the entry whatever stands before it. */
export function takeRungs(line: Scanner, hasAsset: boolean): Rung[] {
  const firstTime = line.rest.search(TIME);
  const head = hasAsset && firstTime >= 0 ? line.rest.slice(0, firstTime + 4) : '';
  line.rest = line.rest.slice(head.length);
  const rungs = line.take(RUNG, ([between = '', ...clock]) =>
    ROLES[1][1].test(between) && /[,;|]/.test(between)
      ? undefined
      : { seconds: secondsOf(clock), isEnd: ENDING.test(between) },
  );
  line.rest = head + line.rest;
  return rungs;
}

export function takeTimes(line: Scanner): Time[] {
  let count = 0;
  return line.take(TIME, (clock, before): Time => {
    const isRange = count++ > 0 && RANGE.test(before);
    const role = isRange ? 'end' : (ROLES.find(([, cue]) => cue.test(before))?.[0] ?? 'bare');
    return { seconds: secondsOf(clock), role };
  });
}

/** `HH:MM`, with the seconds only when there are some. */
export function writeTime(seconds: number): string {
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .slice(0, parts[2] ? 3 : 2)
    .map(two)
    .join(':');
}
