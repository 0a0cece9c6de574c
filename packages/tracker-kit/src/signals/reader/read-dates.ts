import { two } from './read-times.ts';
import type { Scanner } from './scanner.ts';
import { anyOf, LIST } from './vocabulary.ts';

/**
 * `tomorrow`, `Y-m-d` or `m-d`; two numbers, of which either may be the month; or a day of the week,
 * with Sunday as 0.
 */
export type WrittenDate =
  string | { first: number; second: number; year: number | null } | { weekday: number };

const ISO_DATE = /(?<!\d)(20\d\d)[-/.](\d\d)[-/.](\d\d)(?!\d)/g;
const DATE =
  /(?<![\d:./]|[A-Z])(\d\d?)(?:\/(\d\d?)(?:\/(20\d\d|\d\d))?|[.-](\d\d)[.-](20\d\d))(?![\d:/])/g;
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

/** What is a date only in a list's heading: elsewhere "9/10" is a score, and "Monday" a farewell. */
const LOOSE_DATE =
  /(?<![\d:.,/-]|[A-Z])(?!24\/7)(\d\d?(?=\/)|\d\d(?=[.-]\d\d))[/.-](\d\d?)(?:[.-](\d\d))?(?![\d:/A-Z]|[.,]\d| ?%| ?MIN)/g;
const WEEKDAYS = `SUNDAY|DOMINGO MONDAY|LUNES|SEGUNDA.FEIRA TUESDAY|MARTES|TERCA(?:.FEIRA)?
  WEDNESDAY|MIERCOLES|QUARTA.FEIRA THURSDAY|JUEVES|QUINTA.FEIRA FRIDAY|VIERNES|SEXTA.FEIRA
  SATURDAY|SABADO`
  .split(/\s+/)
  .map((names) => new RegExp(anyOf(names)));

function takeHeadingDates(line: Scanner): WrittenDate[] {
  const dates = line.take(LOOSE_DATE, ([first, second, year]) =>
    Math.min(Number(first), Number(second)) > 12 || Math.max(Number(first), Number(second)) > 31
      ? undefined
      : { first: Number(first), second: Number(second), year: year ? 2000 + Number(year) : null },
  );
  if (dates.length > 0) return dates;
  // Two are a span, as in "signals from Monday to Friday".
  const named = WEEKDAYS.flatMap((names, weekday) => (names.test(line.rest) ? { weekday } : []));
  return named.length === 1 ? named : [];
}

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
  if (dates.length > 0) return dates;
  const tomorrow = line.take(TOMORROW, () => 'tomorrow');
  return tomorrow.length === 0 && LIST.test(line.rest) ? takeHeadingDates(line) : tomorrow;
}
