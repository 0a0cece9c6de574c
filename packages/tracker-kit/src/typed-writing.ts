import { hasDecimalComma } from '@app/messages/formats';

/**
 * Portuguese writes 2.000,50 where English writes 2,000.50. With the two marks swapped, any text,
 * finished or not, means in one what it meant in the other. So forms and stored drafts hold only
 * the English writing, and no change of language can change an amount.
 */

const OTHER_MARK: Record<string, string> = {
  '.': ',',
  ',': '.',
  '．': '，',
  '，': '．',
  '،': '．',
};

/** Turns a locale's writing into the English one, and back. */
export function swapMarks(text: string, locale: string): string {
  return hasDecimalComma(locale) ? text.replace(/[.,．，،]/g, (mark) => OTHER_MARK[mark]!) : text;
}

const bare = (sign: string): string => sign.replace(/[\s\p{Cf}+\-−]/gu, '');

const signsByLocale = new Map<string, Set<string>>();

/** Only real signs count: any letters before a `$` would let `10K$` pass for 10. */
function signsIn(locale: string): Set<string> {
  const known = signsByLocale.get(locale);
  if (known) return known;
  const signs = new Set(['R$', 'US$', '×']);
  for (const currency of Intl.supportedValuesOf('currency')) {
    const parts = new Intl.NumberFormat(locale, { style: 'currency', currency }).formatToParts(0);
    signs.add(currency).add(bare(parts.find(({ type }) => type === 'currency')?.value ?? currency));
  }
  signsByLocale.set(locale, signs);
  return signs;
}

/** Drops a currency's sign or code, or a multiplier's `×`, from either end. A minus stays. */
export function withoutSign(text: string, locale: string): string {
  const drop = (end: string): string =>
    /[\p{L}\p{Sc}×]/u.test(end) && signsIn(locale).has(bare(end))
      ? end.replace(/[^\-−]/g, '')
      : end;
  const [, lead, number, trail] = /^(\P{Nd}*)(\p{Nd}(?:.*\p{Nd})?)(\P{Nd}*)$/u.exec(text) ?? [];
  return number ? `${drop(lead ?? '')}${number}${drop(trail ?? '')}` : text;
}

/** What was typed in a locale, as `parseAmount` reads it without one. */
export function inEnglishWriting(typed: string, locale: string): string {
  return swapMarks(withoutSign(typed, locale), locale);
}
