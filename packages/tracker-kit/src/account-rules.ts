export const MIN_PASSWORD_LENGTH = 6;

// Joiners are part of the spelling of Persian and Indic names. Only Dutch ones, such as 't Hooft,
// begin with an apostrophe.
const NAME =
  /^(?:['‘’](?=[st][\p{Zs}-]))?\p{L}[\p{L}\p{M}\p{Join_Control}]*(?:[\p{Zs}'‘’`´‐‑–.,/·・･׳״་-]+\p{L}[\p{L}\p{M}\p{Join_Control}]*)*[.'‘’׳་]?$/u;

/** A first or last name: words in any script, and the punctuation of names. Spaces around it do not count. */
export function isName(typed: string): boolean {
  return NAME.test(typed.trim());
}

/** The same as `isName`. */
export const isFirstName = isName;

const DIGIT = /\p{Nd}/u;

/** Unicode lays out every script's digits in runs of ten, from zero. */
function valueOf(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero -= 1;
  return (code - zero) % 10;
}

/** A one-time code as it was typed or pasted: with ASCII digits, and no spaces, dashes or invisible marks. */
export function cleanCode(typed: string): string {
  return typed
    .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
    .replace(/\p{Nd}/gu, (digit) => String(valueOf(digit)));
}
