import Papa from 'papaparse';
import {
  filledIn,
  HEADER_SEARCH_ROWS,
  MAX_LINES,
  MAX_ROWS,
  type TableFault,
  type TableRow,
} from './table.ts';

const DELIMITERS = [';', '\t', ',', '|'];
const SAMPLE_LENGTH = 32_000;

/**
 * The delimiter that cuts the most rows to one width. Papa's own guess looks at ten rows and wants
 * them all alike, which a title or decimal commas defeat.
 */
function delimiterOf(text: string): string {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const scores = DELIMITERS.map((delimiter) => {
    const cellsAtWidth = new Map<number, number>();
    for (const { length } of Papa.parse<string[]>(sample, { delimiter, newline: '\n' }).data) {
      if (length > 1) cellsAtWidth.set(length, (cellsAtWidth.get(length) ?? 0) + length);
    }
    return Math.max(0, ...cellsAtWidth.values());
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
}

function decode(bytes: Uint8Array): string | null {
  try {
    // What Excel calls Unicode Text says so in its first byte.
    return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** Every row that holds anything. */
export function readCsv(bytes: Uint8Array): TableRow[] | TableFault {
  const decoded = decode(bytes);
  if (decoded === null || decoded.includes('\0')) return { code: 'not_text' };
  const lines = decoded.split(/\r\n?|\n/, MAX_LINES + 1);
  if (lines.length > MAX_LINES) return { code: 'too_many_rows' };
  const text = lines.join('\n');

  const rows: TableRow[] = [];
  let number = 0;
  let fault: TableFault | undefined;
  Papa.parse<string[]>(text, {
    delimiter: delimiterOf(text),
    newline: '\n',
    step({ data, errors }, parser) {
      number += 1;
      const cells = data.map((cell) => cell.trim());
      if (filledIn(cells) > 0) rows.push({ number, cells });
      if (errors.length > 0) fault = { code: 'open_quote', row: number };
      if (rows.length > MAX_ROWS + HEADER_SEARCH_ROWS) fault = { code: 'too_many_rows' };
      if (fault) parser.abort();
    },
  });
  return fault ?? rows;
}
