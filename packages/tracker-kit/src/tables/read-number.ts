import { divideRounded } from '../money.ts';
import { toAsciiDigits } from '../typed-digits.ts';

export type DecimalMark = '.' | ',';

const MAX_LENGTH = 48;
const UNIT = /^(?:[A-Z]{0,2}\p{Sc}|[A-Z]{3}|Rp|Rs\.?) ?| ?(?:[A-Z]{0,2}\p{Sc}|[A-Z]{3,4}|%)$/gu;
/** Groups of three, or of two before the last three as in India. */
const WRITTEN = {
  '.': /^(\d*|[1-9]\d{0,2}(?:[, ]\d{2,3})*[, ]\d{3})(?:\.(\d*))?$/,
  ',': /^(\d*|[1-9]\d{0,2}(?:[. ]\d{3})+)(?:,(\d*))?$/,
};

interface Figure {
  digits: string;
  isNegative: boolean;
}

/** Takes off a currency and a sign, in whichever order: `-$5`, `$-5`, `5-` or `(5 USD)`. */
function figureIn(cell: string): Figure | null {
  if (/^-?\d{1,20}(\.\d{1,20})?$/.test(cell)) {
    return { digits: cell.replace('-', ''), isNegative: cell.startsWith('-') };
  }
  if (cell.length > MAX_LENGTH) return null;
  const text = toAsciiDigits(cell)
    .replace(/\p{Cf}|^'/gu, '')
    .replace(/[−–—]/g, '-')
    .replace(/\s+|(?<=\d)['’](?=\d)/g, ' ');
  const unsigned = text.replace(/^\((.*)\)$|^(\D*)-(.*)$|^(.*)-$/, '$1$2$3$4');
  const digits = unsigned
    .replace(/^(\D*)\+/, '$1')
    .trim()
    .replace(UNIT, '');
  return /\d/.test(digits) ? { digits, isNegative: unsigned !== text } : null;
}

function centsOf({ digits, isNegative }: Figure, mark: DecimalMark): bigint | null {
  const [, whole, fraction = ''] = WRITTEN[mark].exec(digits) ?? [];
  if (whole === undefined) return null;
  const scaled = BigInt(whole.replace(/\D/g, '') + fraction);
  const cents = divideRounded(scaled * 100n, 10n ** BigInt(fraction.length));
  return isNegative ? -cents : cents;
}

/**
 * Reads an amount to the nearest cent. Null when it is none, and `ambiguous` for one such as
 * 1.250 when no `mark` says which separator is the decimal one.
 */
export function readCents(cell: string, mark?: DecimalMark): bigint | 'ambiguous' | null {
  const figure = figureIn(cell);
  if (!figure) return null;
  const [withPoint, withComma] = [centsOf(figure, '.'), centsOf(figure, ',')];
  if (withPoint === null || withComma === null || withPoint === withComma) {
    return withPoint ?? withComma;
  }
  if (!mark) return 'ambiguous';
  return mark === '.' ? withPoint : withComma;
}

/** The decimal mark of these cells, when some can be read only one way and all of those agree. */
export function decimalMarkOf(cells: Iterable<string>): DecimalMark | undefined {
  const seen = new Set<DecimalMark>();
  for (const cell of cells) {
    const digits = figureIn(cell)?.digits ?? '';
    const [isPoint, isComma] = [WRITTEN['.'].test(digits), WRITTEN[','].test(digits)];
    if (isPoint !== isComma) seen.add(isPoint ? '.' : ',');
  }
  return seen.size === 1 ? [...seen][0] : undefined;
}
