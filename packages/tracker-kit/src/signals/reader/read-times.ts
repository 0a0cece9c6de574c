import type { Scanner } from './scanner.ts';
import { anyOf, ENTRY, EXPIRY, GALE, LEVEL, POSTED, UNTIL } from './vocabulary.ts';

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

export const two = (part: number): string => String(part).padStart(2, '0');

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

const HALVES = [
  ['(?:0?[1-9]|1[0-2])', 'TARDE', 'PM'],
  ['(?:0?[6-9]|1[01])', 'NOITE|NOCHE', 'PM'],
  ['12', 'NOITE|NOCHE|MADRUGADA', 'AM'],
] as const;
const SPOKEN = HALVES.map(
  ([hours, part, half]) =>
    [new RegExp(`(?<!\\d)(${hours}[:H]\\d\\d) (?:DA|DE LA) (?:${part})`, 'g'), half] as const,
);

/** Writes "2:30 de la tarde" as "2:30 PM". */
export function withHalves(text: string): string {
  return SPOKEN.reduce((written, [spoken, half]) => written.replace(spoken, `$1 ${half}`), text);
}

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
