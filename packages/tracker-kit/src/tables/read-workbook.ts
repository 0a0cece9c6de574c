import { strFromU8, unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import {
  filledIn,
  HEADER_SEARCH_ROWS,
  MAX_LINES,
  MAX_ROWS,
  MAX_UNZIPPED_BYTES,
  type TableFault,
  type TableRow,
} from './table.ts';

export interface Sheet {
  name: string;
  rows: TableRow[];
}

const MAX_CELLS = 20_000_000;
const FILLED_CELL = /<(?:\w+:)?c [^<>]*?\br=["']([A-Z]+)(\d+)["'][^<>]*?(?<!\/)>/g;
const FAR_ROW = /<(?:\w+:)?row [^<>]*?\br=["'](\d{7,})/g;

/** The library fills in every cell up to the furthest one, so a sheet is measured before it is read. */
function sizeFault(xml: string): TableFault | null {
  let [rows, lastRow, width] = [0, 0, 0];
  for (const [, letters = '', row] of xml.matchAll(FILLED_CELL)) {
    if (Number(row) !== lastRow) rows += 1;
    lastRow = Number(row);
    let column = 0;
    for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
    width = Math.max(width, column);
    if (rows > MAX_ROWS + HEADER_SEARCH_ROWS) return { code: 'too_many_rows' };
    if (lastRow * width > MAX_CELLS) return { code: 'too_many_cells' };
  }
  const isPastEnd = [...xml.matchAll(FAR_ROW)].some(([, row]) => Number(row) > MAX_LINES);
  return isPastEnd ? { code: 'too_many_rows' } : null;
}

/**
 * The workbook with its parts stored uncompressed. The library would inflate a large part in a
 * `blob:` worker, which a content security policy blocks, and would not stop at any size.
 */
function unpacked(bytes: Uint8Array): Uint8Array | TableFault {
  let size = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      size += originalSize;
      return false;
    },
  });
  if (size > MAX_UNZIPPED_BYTES) return { code: 'too_large_unzipped' };
  const parts = unzipSync(bytes, { filter: ({ name }) => /\.(xml|rels)$/.test(name) });
  for (const part of Object.values(parts)) {
    const fault = sizeFault(strFromU8(part));
    if (fault) return fault;
  }
  return zipSync(parts, { level: 0 });
}

/** A workbook stores 5.95 as 5.9500000000000002, and shows 15 digits of it. */
const shownNumber = (stored: string): string =>
  /^-?\d+$/.test(stored) ? stored : String(Number(Number(stored).toPrecision(15)));

/** A date cell has no zone: the library gives its clock time as if in UTC, up to 1 ms early. */
function clockText(cell: Date): string {
  const text = new Date(Math.round(cell.getTime() / 1000) * 1000).toISOString().slice(0, 19);
  return text < '1900' ? text.slice(11) : text.replace('T', ' ');
}

function rowsOf(data: unknown[][]): TableRow[] {
  const hasClock = new Set<number>();
  const texts = data.map((row) =>
    row.map((cell, column) => {
      if (!(cell instanceof Date)) return String((cell as string | boolean | null) ?? '').trim();
      const text = clockText(cell);
      if (!text.endsWith(' 00:00:00')) hasClock.add(column);
      return text;
    }),
  );
  return texts.flatMap((row, index) => {
    const isPlainDate = (column: number): boolean =>
      !hasClock.has(column) && data[index]?.[column] instanceof Date;
    const cells = row.map((text, column) => (isPlainDate(column) ? text.slice(0, 10) : text));
    return filledIn(cells) > 0 ? { number: index + 1, cells } : [];
  });
}

/** Each sheet that holds anything. */
export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[] | TableFault> {
  try {
    const stored = unpacked(bytes);
    if ('code' in stored) return stored;
    const sheets = await readXlsxFile(stored.buffer as ArrayBuffer, { parseNumber: shownNumber });
    return sheets
      .map(({ sheet, data }) => ({ name: sheet, rows: rowsOf(data) }))
      .filter(({ rows }) => rows.length > 0);
  } catch {
    return { code: 'broken_workbook' };
  }
}
