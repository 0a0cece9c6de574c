/** How long a trade runs, and how many gales follow it. */
import type { Scanner } from './scanner.ts';
import * as words from './vocabulary.ts';

const { anyOf } = words;

export interface Duration {
  seconds: number;
  /** Called the expiry, called the chart's timeframe, or given with no word. */
  kind: 'expiry' | 'plain' | 'chart';
}

const GALE = anyOf(words.GALE);
const NOT = anyOf('NO NON NOT DON.?T NEVER WITHOUT NAO NUNCA SEM SIN');
const USE = 'US[AE][RN]? USAMOS USING USO.DE UTILI[ZC][AE]R? FACA FAZER HACER HAGAN? ANY';
const NO_GALE = new RegExp(
  `${NOT}(?: ${anyOf(USE)}){0,2}[ -]?${GALE}(?! ?\\d)|${GALE} ?: ?${anyOf('NO NONE NAO OFF')}|${anyOf('MAO.FIXA')}`,
  'g',
);
const GALE_LABELLED = new RegExp(
  `${GALE}(?: ${anyOf(words.LEVEL)})? ?[:=] ?(?:[A-Z]+\\.? ){0,2}(\\d+)(?![.,]?\\d)`,
  'g',
);
const GALES_BEFORE = new RegExp(
  `(?<![\\d.,]|(?<![A-Z])[MSH])(\\d+) ?X?[ -]{0,3}(?:${anyOf(words.LEVEL)}[ -]{0,3}(?:DE |OF )?)?${GALE}`,
  'g',
);
const GALES_AFTER = new RegExp(
  `(?:${GALE}[ -]{0,3}|(?<![A-Z])G)(\\d)(?![\\d%]|[.,]\\d| ?MIN)`,
  'g',
);

const UNIT = anyOf('M MINS? MINUT[EO]S? S SECS? SEGS? SECONDS? SEGUNDOS? H HRS? HOURS? HORAS?');
const COUNT_FIRST = new RegExp(
  `(?<![\\d.,]|(?<![A-Z])[MSH])(\\d{1,4}(?:[.,]\\d+)?)[ -]{0,3}(${UNIT})(?!\\d)`,
  'g',
);
const SPAN = new RegExp(
  `(?<![\\d.,#A-Z])(\\d\\d?)(?:-| (?:TO|OR|A|OU?) )(\\d\\d?) ?(${UNIT})(?!\\d)`,
  'g',
);
const MINUTES_AND_SECONDS = new RegExp(
  `(?<![\\d.,]|(?<![A-Z])[MSH])(\\d\\d?) ?${anyOf('M MINS? MINUT[EO]S?')} ?(?:AND |E |Y )?([0-5]?\\d) ?${anyOf('S SECS? SEGS? SECONDS? SEGUNDOS?')}`,
  'g',
);
const UNIT_FIRST = /(?<![A-Z'’])([MSH]) ?(\d{1,3})(?![\d%]|[.,]\d)/g;
const UNIT_SECONDS: Record<string, number> = { S: 1, M: 60, H: 3600 };
const EXPIRY_BEFORE = new RegExp(`${anyOf(`${words.EXPIRY} ${words.TRADE}`)}[^\\d¦.,;|]*$`);
const EXPIRY_AFTER = new RegExp(
  `^[ -]*(?:DE |OF )?${anyOf(`${words.EXPIRY} ${words.TRADE}`)}(?! ?:)`,
);
const CHART_BEFORE = new RegExp(`${anyOf(words.CHART)}(?:(?!${anyOf(words.EXPIRY)})[^\\d¦.,;|])*$`);
const CHART_AFTER = new RegExp(`^[ -]*${anyOf(words.CHART)}(?! ?:)`);
/** "In ten minutes" and "every 5 minutes" say when, and not for how long. */
const WAIT = new RegExp(`${anyOf('IN WITHIN EVERY EM EN DAQUI.A DENTRO.DE CADA FALTAM FALTAN')} $`);
const EXPIRES_IN = new RegExp(`${anyOf(words.EXPIRY)} [A-Z]+ $`);

function durationOf(count = '', unit = '', before: string, after: string): Duration | undefined {
  if (WAIT.test(before) && !EXPIRES_IN.test(before)) return undefined;
  const seconds = Number(count.replace(',', '.')) * (UNIT_SECONDS[unit.charAt(0)] ?? NaN);
  if (CHART_BEFORE.test(before)) return { seconds, kind: 'chart' };
  if (EXPIRY_BEFORE.test(before)) return { seconds, kind: 'expiry' };
  if (CHART_AFTER.test(after)) return { seconds, kind: 'chart' };
  return { seconds, kind: EXPIRY_AFTER.test(after) ? 'expiry' : 'plain' };
}

export function takeGales(line: Scanner): number[] {
  const count = ([digits]: (string | undefined)[]): number => Number(digits);
  return [
    ...line.take(NO_GALE, () => 0),
    ...line.take(GALE_LABELLED, count),
    ...line.take(GALES_BEFORE, count),
    ...line.take(GALES_AFTER, count),
  ];
}

/** `spelt` are such as "5 min", and `coded` such as "M5". A span gives both of its ends. */
export function takeDurations(line: Scanner): Record<'spelt' | 'coded', Duration[]> {
  const spans = line.take(SPAN, ([least, most, unit], ...around) =>
    Number(least) < Number(most)
      ? [least, most].flatMap((n) => durationOf(n, unit, ...around) ?? [])
      : undefined,
  );
  const sums = line.take(MINUTES_AND_SECONDS, ([minutes, seconds], ...around) =>
    durationOf(String(60 * Number(minutes) + Number(seconds)), 'S', ...around),
  );
  const spelt = line.take(COUNT_FIRST, ([n, unit], ...around) => durationOf(n, unit, ...around));
  const coded = line.take(UNIT_FIRST, ([unit, n], ...around) => durationOf(n, unit, ...around));
  return { spelt: [...spans.flat(), ...sums, ...spelt], coded };
}
