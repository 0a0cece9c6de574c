/** The code point of zero in each script whose digits are read. */
const ZEROS = [0x0660, 0x06f0, 0x0966, 0xff10];

const SEPARATORS: Record<string, string> = { '．': '.', '٫': '.', '，': ',', '،': ',' };

/**
 * Rewrites Arabic, Persian, Devanagari and full-width digits and separators in ASCII, one character
 * for one. Unicode normalisation would not do: it also turns `5²` into `52`.
 */
export function toAsciiDigits(text: string): string {
  return text.replace(/[^ -~]/g, (character) => {
    const code = character.charCodeAt(0);
    const zero = ZEROS.find((start) => code >= start && code < start + 10);
    return zero === undefined ? (SEPARATORS[character] ?? character) : String(code - zero);
  });
}

export interface TypedText {
  text: string;
  caret: number;
}

/** Keeps the digits, dots and commas of a field being typed in, and the caret's place among them. */
export function sanitizeAmount(text: string, caret: number = text.length): TypedText {
  const keep = (part: string): string => toAsciiDigits(part).replace(/[^\d.,]/g, '');
  return { text: keep(text), caret: keep(text.slice(0, caret)).length };
}
