import { toAsciiDigits } from '../../typed-digits.ts';

/** Small capitals from A to Z, which Unicode does not relate to the plain letters. X has none. */
const SMALL_CAPITALS = 'ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡxʏᴢ';
/** Where the white-on-black alphabets start, circled and squared. */
const NEGATIVE_AS = [0x1f150, 0x1f170];
/** What text stylers use for the small capitals that few fonts have. */
const STAND_INS: Record<string, string> = { ғ: 'F', ǫ: 'Q' };

function plainLetter(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  const start = NEGATIVE_AS.find((a) => code >= a && code < a + 26);
  const place = start ? code - start : SMALL_CAPITALS.indexOf(character);
  return place < 0 ? (STAND_INS[character] ?? character) : String.fromCharCode(65 + place);
}

/** The time that Telegram and WhatsApp put before each message when several are copied. */
const COPY_STAMP =
  /^(?:[^[]{0,64}, )?\[(?=[^\]]*\d[./]\d)(?=[^\]]*\d:\d\d)[\d ,./:APM]{10,26}\](?: [^:]{1,40}:(?= |$))?/;

/** A line in plain capitals and single spaces, with no accents, styled letters or markup. */
export function plainText(line: string): string {
  return toAsciiDigits(line)
    .replace(/[¹²³⁰⁴-⁹™ℹ\p{Regional_Indicator}]/gu, ' ')
    .replace(/[^ -~]/gu, plainLetter)
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}\p{Emoji_Modifier}]/gu, '')
    .toUpperCase()
    .replace(/[\p{Pd}−➖]|_(?=OTC)/gu, '-')
    .replace(/OTCQ(?![A-Z])/g, 'OTC')
    .replace(/➕/gu, '+')
    .replace(/[⁄∕]/g, '/')
    .replace(/[*_`~\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(COPY_STAMP, '')
    .trim();
}

/** Splits at every kind of line end. */
export function linesOf(text: string): string[] {
  return text.split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/);
}
