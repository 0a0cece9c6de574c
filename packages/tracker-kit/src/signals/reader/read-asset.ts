import type { Scanner } from './scanner.ts';
import { anyOf, ASSET_LABEL, DOWN_WORD, FILLER, UP_WORD } from './vocabulary.ts';

/** What brokers quote in pairs: currencies, metals and coins. */
const CODES =
  `USDT USD EUR GBP JPY CHF CAD AUD NZD AED ARS BDT BHD BRL CLP CNH CNY COP CZK DKK DZD EGP
  GHS HKD HUF IDR ILS INR IRR JOD KES KRW KWD LBP LKR MAD MXN MYR NGN NOK OMR PEN PHP PKR PLN QAR RON
  RUB SAR SEK SGD SYP THB TND TRY TWD UAH VND YER ZAR XAU XAG XPT XPD BTC ETH LTC XRP BNB SOL ADA BCH
  DOGE DOT TON TRX AZN BGN BOB BYN CRC DOP ETB GTQ IQD ISK KZT MMK NPR PYG RSD TZS UGX UYU UZS XAF XOF`
    .split(/\s+/)
    .join('|');

/** Single names that are read with no label. Any other needs a label, OTC or a column of its own. */
const NAMES = `AAPL MSFT TSLA AMZN GOOGL? META NFLX NVDA INTC PFE JNJ MCD AXP US30 US100 US500 NAS100
  SP500 GER30 GER40 UK100 JP225 UKBRENT USCRUDE GOLD SILVER BITCOIN ETHEREUM CRYPTO.IDX`;

const PAIR = new RegExp(`(?<![A-Z])(${CODES}) ?[/\\\\-]? ?(${CODES})(?=OTC|[^A-Z]|$)`, 'g');
const SLASHED = new RegExp(
  `(?<![A-Z])(?:([A-Z]{3,5}) ?/ ?(${CODES})|(${CODES}) ?/ ?([A-Z]{3,4}))(?![A-Z])`,
  'g',
);
const NAMED = new RegExp(`(${anyOf(NAMES)})`, 'g');
const LABELLED = new RegExp(
  `${anyOf(ASSET_LABEL)} ?: ?[^A-Z0-9]{0,8}([A-Z][A-Z0-9&]*(?: [A-Z0-9&]+){0,2}?)(?= ?[-(]? ?OTC|[^A-Z0-9]*$)`,
  'g',
);
const BEFORE_OTC = /(?<![A-Z0-9])([A-Z][A-Z0-9]{1,11})( ?[-(] ?| )(?=OTC(?![A-Z]))/g;
const WORD_BEFORE = /(?<![A-Z]|\d ?)([A-Z]{3,})[ &]+$/;
const COLUMN = /(?<=^|[;=|]) ?([A-Z][A-Z0-9]{1,11}) ?(?=[;=|]|$)/g;
const HALF_A_PAIR = new RegExp(`^(?:${CODES})[A-Z]{2,4}$|^[A-Z]{2,4}(?:${CODES})$|^(?:${CODES})$`);
const NO_NAME = /^(?:[MSHG]\d+|MG\d|VIP|FREE|LIVE|ONLY|FOREX|REAL|WIN|LOSS|UTC|GMT)$/;

/** A word that could be nothing but an asset. A pair with a slip in it is left for the operator. */
function nameIn(word = ''): string | undefined {
  const rest = [FILLER, UP_WORD, DOWN_WORD].reduce((left, known) => left.replace(known, ''), word);
  return rest.trim() && !NO_NAME.test(word) && !HALF_A_PAIR.test(word) ? word : undefined;
}

const wordCount = (text: string): number =>
  text.replace(FILLER, '').match(/[A-Z]{2,}/g)?.length ?? 0;

/** Takes the assets out of a line: `EUR/USD` for a pair however it is written, else the name. */
export function takeAssets(line: Scanner): string[] {
  const pairs = [
    ...line.take(PAIR, ([base, quote]) => `${base}/${quote}`),
    ...line.take(SLASHED, (codes) => codes.filter(Boolean).join('/')),
  ];
  if (pairs.length > 0) return pairs;

  const isRow = /\d ?: ?\d\d/.test(line.rest);
  // "Gold signals" is a heading, and "Gold" alone or with a time is an asset.
  const isAlone = (line.rest.replace(/OTC/, '').match(/[A-Z]{2,}/g)?.length ?? 0) <= 1;
  const isOneWord = line.rest.includes('OTC') && wordCount(line.rest) === 1;
  const readers = [
    () => line.take(LABELLED, ([name]) => nameIn(name)),
    () => line.take(NAMED, ([name]) => (isRow || isAlone ? name : undefined)),
    () =>
      line.take(BEFORE_OTC, ([name = '', joint], before) => {
        // Of "Boeing Company OTC", the last word is not the name.
        if (nameIn(WORD_BEFORE.exec(before)?.[1])) return undefined;
        const isTicker = isOneWord && (joint !== ' ' || name.length <= 5);
        return isRow || isTicker ? nameIn(name) : undefined;
      }),
    () =>
      isRow && /[;=|].*[;=|]/.test(line.rest) ? line.take(COLUMN, ([name]) => nameIn(name)) : [],
  ];
  for (const read of readers) {
    const names = read();
    if (names.length > 0) return names;
  }
  return [];
}

/** `EUR/USD` for a name that is nothing but a pair, in capitals. */
export function pairIn(name: string): string | undefined {
  const [pair] = name.matchAll(PAIR);
  return pair?.[0] === name ? `${pair[1]}/${pair[2]}` : undefined;
}
