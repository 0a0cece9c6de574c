import type { Direction } from '../../day.ts';
import { plainText } from './plain-text.ts';
import { takeAssets } from './read-asset.ts';
import * as times from './read-times.ts';
import { Scanner } from './scanner.ts';
import * as words from './vocabulary.ts';

const { anyOf } = words;

export interface Duration {
  seconds: number;
  /** Called the expiry, called the chart's timeframe, or given with no word. */
  kind: 'expiry' | 'plain' | 'chart';
}

/** All that one line says, before it is known which signal it belongs to. */
export interface Line {
  /** As it was pasted. */
  text: string;
  afterBlank: boolean;
  assets: string[];
  otc: boolean;
  times: times.Time[];
  rungs: times.Rung[];
  /** The directions that its words give, and those that its emoji give. */
  said: Direction[];
  shown: Direction[];
  durations: Duration[];
  zones: string[];
  gales: number[];
  payouts: string[];
  dates: times.WrittenDate[];
  /** How many of its words mean nothing here. */
  strangers: number;
  /** `word` says how a trade ended. `tick` may say so, or be decoration. */
  result: 'word' | 'labelled' | 'cross' | 'tick' | null;
  isReport: boolean;
  isCalledOff: boolean;
  isForAll: boolean;
  isQuestion: boolean;
}

/** With this many unknown words, a line is a sentence and no longer a set of fields. */
export const TALK = 3;

const GALE = anyOf(words.GALE);
const NO_GALE = new RegExp(
  `${anyOf('NO NON WITHOUT SEM SIN')}[ -]?${GALE}(?! ?\\d)|${GALE} ?: ?${anyOf('NO NONE NAO OFF')}`,
  'g',
);
const GALE_LABELLED = new RegExp(
  `${GALE}(?: ${anyOf(words.LEVEL)})? ?[:=] ?(?:[A-Z]+\\.? ){0,2}(\\d+)`,
  'g',
);
const GALES_BEFORE = new RegExp(
  `(?<![\\d.,]|(?<![A-Z])[MSH])(\\d+) ?X?[ -]{0,3}(?:${anyOf(words.LEVEL)}[ -]{0,3}(?:DE |OF )?)?${GALE}`,
  'g',
);
const GALES_AFTER = new RegExp(`(?:${GALE}[ -]{0,3}|(?<![A-Z])G)(\\d)(?![\\d%]| ?MIN)`, 'g');

const UNIT = anyOf('M MINS? MINUT[EO]S? S SECS? SEGS? SECONDS? SEGUNDOS? H HRS? HOURS? HORAS?');
const COUNT_FIRST = new RegExp(
  `(?<![\\d.,]|(?<![A-Z])[MSH])(\\d{1,4}(?:[.,]\\d+)?)[ -]{0,3}(${UNIT})(?!\\d)`,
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
const PAYOUT = new RegExp(
  `${anyOf('PAYOUT PAGAMENTO RETORNO')} ?:? ?(\\d\\d(?:[.,]\\d\\d?)?) ?%`,
  'g',
);
const SIDE = new RegExp(`${anyOf(words.SIDE)} ?:`);
const OTC = /OTC(?![A-Z])/;

function durationOf(count = '', unit = '', before: string, after: string): Duration | undefined {
  if (WAIT.test(before) && !EXPIRES_IN.test(before)) return undefined;
  const seconds = Number(count.replace(',', '.')) * (UNIT_SECONDS[unit.charAt(0)] ?? NaN);
  if (CHART_BEFORE.test(before)) return { seconds, kind: 'chart' };
  if (EXPIRY_BEFORE.test(before)) return { seconds, kind: 'expiry' };
  if (CHART_AFTER.test(after)) return { seconds, kind: 'chart' };
  return { seconds, kind: EXPIRY_AFTER.test(after) ? 'expiry' : 'plain' };
}

function directionsShown(text: string): Direction[] {
  return [
    ...(words.UP_EMOJI.test(text) ? (['up'] as const) : []),
    ...(words.DOWN_EMOJI.test(text) ? (['down'] as const) : []),
  ];
}

function resultIn(plain: string): Line['result'] {
  // A colour beside a direction, as in "CALL (green)", names the broker's button.
  const text = plain.replace(/\((?:GREEN|RED)\)/g, '');
  if (words.RESULT.test(text) && !words.NOT_YET.test(text)) {
    return words.RESULT_LABEL.test(text) ? 'labelled' : 'word';
  }
  if (words.LOST_MARK.test(text)) return 'cross';
  return words.WON_MARK.test(text.replace(/^[^A-Z\d]*/, '')) ? 'tick' : null;
}

export function readLine(text: string, afterBlank: boolean): Line {
  const plain = words.withDigits(plainText(text));
  const line = new Scanner(plain);
  const assets = takeAssets(line);
  const hasAsset = assets.length > 0;
  const zones = times.takeZones(line);
  const dates = times.takeDates(line);
  const rungs = times.takeRungs(line, hasAsset);
  const clock = times.takeTimes(line);
  const payouts = line.take(PAYOUT, ([percent]) => percent?.replace(',', '.'));
  const count = ([digits]: (string | undefined)[]): number => Number(digits);
  const gales = [
    ...line.take(NO_GALE, () => 0),
    ...line.take(GALE_LABELLED, count),
    ...line.take(GALES_BEFORE, count),
    ...line.take(GALES_AFTER, count),
  ];
  const spelt = line.take(COUNT_FIRST, ([n, unit], ...around) => durationOf(n, unit, ...around));
  const coded = line.take(UNIT_FIRST, ([unit, n], ...around) => durationOf(n, unit, ...around));
  const said = [
    ...line.take(words.UP_WORD, (): Direction => 'up'),
    ...line.take(words.DOWN_WORD, (): Direction => 'down'),
  ];

  const strangers = line.rest.replace(words.FILLER, '').match(/[A-Z]{2,}/g)?.length ?? 0;
  const isAdvert = !hasAsset && strangers > 1 && words.ADVERT.test(plain);
  const result = resultIn(plain);
  const isAside = !hasAsset && (result === 'word' || result === 'labelled');
  const isField = hasAsset || strangers === 0 || SIDE.test(plain);
  const isRow = clock.length > 0 && strangers < TALK;
  const isBare = !/[A-Z\d]/.test(plain) || SIDE.test(plain);
  // An emoji that only leads a card's line is its bullet.
  const unled = plain.replace(words.CHART_BULLET, '');
  const shown = said.length > 0 ? unled.replace(words.POINTING, '') : unled;
  const meant =
    isBare || said.length > 0 || (hasAsset && isRow) ? shown : shown.replace(/^[^A-Z\d]*/, '');
  const hasDirection = isBare || said.length > 0 || hasAsset || (isRow && strangers === 0);

  return {
    text: text.trim(),
    afterBlank,
    assets: [...new Set(assets)],
    otc: OTC.test(plain) && (hasAsset || strangers === 0),
    times: clock.filter(
      ({ role }) => role !== 'posted' && (hasAsset || strangers < (role === 'bare' ? 2 : TALK + 1)),
    ),
    rungs: isAdvert || isAside ? [] : rungs,
    said: isField || isRow ? said : [],
    shown: (isField || isRow) && hasDirection ? directionsShown(meant) : [],
    durations: [
      ...spelt.filter(({ kind }) => !isAdvert && (hasAsset || kind !== 'plain' || strangers < 2)),
      ...coded.filter(() => !isAdvert || strangers <= TALK),
    ].filter(() => !isAside),
    zones,
    gales: isAdvert || isAside ? [] : gales,
    payouts: isAdvert ? [] : payouts,
    dates: isAdvert || isAside ? [] : dates,
    strangers,
    result,
    isReport: !hasAsset && !isAdvert && words.REPORT.test(plain),
    isCalledOff:
      words.CALLED_OFF.test(plain) && (hasAsset || strangers < TALK) && gales.length === 0,
    isForAll: words.FOR_ALL.test(plain),
    isQuestion: /[?¿]/.test(plain),
  };
}
