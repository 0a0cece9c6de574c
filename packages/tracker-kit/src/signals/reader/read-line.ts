import type { Direction } from '../../day.ts';
import { plainText } from './plain-text.ts';
import { takeAssets } from './read-asset.ts';
import { takeDates, type WrittenDate } from './read-dates.ts';
import { takeDurations, takeGales, type Duration } from './read-terms.ts';
import * as times from './read-times.ts';
import { takeZones } from './read-zones.ts';
import { Scanner } from './scanner.ts';
import * as words from './vocabulary.ts';

const { anyOf } = words;

/** All that one line says, before it is known which signal it belongs to. */
export interface Line {
  /** As it was pasted. */
  text: string;
  afterBlank: boolean;
  assets: string[];
  /** Null when it names no market. */
  otc: boolean | null;
  times: times.Time[];
  rungs: times.Rung[];
  /** The directions that its words give, and those that its emoji give. */
  said: Direction[];
  shown: Direction[];
  durations: Duration[];
  zones: string[];
  gales: number[];
  payouts: string[];
  dates: WrittenDate[];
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

const PAYOUT = new RegExp(
  `${anyOf('PAYOUT PAGAMENTO RETORNO')} ?:? ?(\\d\\d(?:[.,]\\d\\d?)?) ?%`,
  'g',
);
const SIDE = new RegExp(`${anyOf(words.SIDE)} ?:`);
const OTC = /OTC(?![A-Z])/;
const NOT_OTC = new RegExp(
  `${anyOf('NO NON NOT NAO SEM SIN')}[ -]OTC|OTC ?: ?${anyOf('NO NAO')}|${anyOf('MERCADO.(?:ABERTO|ABIERTO|NORMAL|REAL) (?:REAL|LIVE|NORMAL|REGULAR).MARKET')}`,
  'g',
);

function otcIn(plain: string): Line['otc'] {
  const rest = plain.replace(NOT_OTC, ' ');
  // A line that names both markets marks nothing as OTC.
  return rest === plain ? OTC.test(plain) || null : false;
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
  const plain = times.withHalves(words.withDigits(plainText(text)));
  const line = new Scanner(plain);
  const assets = takeAssets(line);
  const hasAsset = assets.length > 0;
  const zones = takeZones(line);
  const dates = takeDates(line);
  const rungs = times.takeRungs(line, hasAsset);
  const clock = times.takeTimes(line);
  const payouts = line.take(PAYOUT, ([percent]) => percent?.replace(',', '.'));
  const gales = takeGales(line);
  const { spelt, coded } = takeDurations(line);
  const said = [
    ...line.take(words.UP_WORD, (): Direction => 'up'),
    ...line.take(words.DOWN_WORD, (): Direction => 'down'),
  ];

  const strangers = line.rest.replace(words.FILLER, '').match(/[A-Z]{2,}/g)?.length ?? 0;
  const isAdvert = !hasAsset && strangers > 1 && words.ADVERT.test(plain);
  const result = resultIn(plain);
  const isAside = !hasAsset && (result === 'word' || result === 'labelled');
  const isHeading = strangers <= (words.LIST.test(plain) || words.FOR_ALL.test(plain) ? TALK : 1);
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
    otc:
      hasAsset || (isHeading && !isAdvert && !isAside && !words.CALLED_OFF.test(plain))
        ? otcIn(plain)
        : null,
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
