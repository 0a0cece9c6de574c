import { readCsv } from './read-csv.ts';
import { readWorkbook } from './read-workbook.ts';
import {
  filledIn,
  HEADER_SEARCH_ROWS,
  MAX_FILE_BYTES,
  MAX_ROWS,
  type Table,
  type TableFault,
  type TableRow,
} from './table.ts';

export type TableReading = { ok: true; table: Table } | { ok: false; fault: TableFault };

export interface TableOptions {
  /** The name of a workbook's sheet. Default: the longest. */
  sheet?: string | undefined;
}

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];

/** A title fills a cell or two. The header is the first row that is about as full as any. */
function headerIndex(rows: readonly TableRow[]): number {
  const counts = rows.slice(0, HEADER_SEARCH_ROWS).map(({ cells }) => filledIn(cells));
  const fullest = Math.max(...counts);
  return counts.findIndex((count) => count * 3 > fullest * 2);
}

function tableOf(all: TableRow[], source: Pick<Table, 'sheets' | 'sheet'>): TableReading {
  const start = headerIndex(all);
  const header = all[start]?.cells;
  if (!header) return { ok: false, fault: { code: 'empty' } };
  // Files that were pasted together repeat their header.
  const rows = all
    .slice(start + 1)
    .filter(({ cells }) => header.some((heading, column) => heading !== cells[column]));
  if (rows.length > MAX_ROWS) return { ok: false, fault: { code: 'too_many_rows' } };
  return { ok: true, table: { header, above: all.slice(0, start), rows, ...source } };
}

/** Reads a CSV file or an .xlsx workbook, as people save them, into rows of text. */
export async function readTable(
  bytes: Uint8Array,
  options: TableOptions = {},
): Promise<TableReading> {
  const startsWith = (mark: number[]): boolean => mark.every((byte, at) => bytes[at] === byte);
  if (bytes.length > MAX_FILE_BYTES) return { ok: false, fault: { code: 'too_large' } };
  if (startsWith(OLD_OFFICE)) return { ok: false, fault: { code: 'old_workbook' } };
  if (!startsWith(ZIP)) {
    const rows = readCsv(bytes);
    return 'code' in rows ? { ok: false, fault: rows } : tableOf(rows, { sheets: [], sheet: null });
  }

  const sheets = await readWorkbook(bytes);
  if ('code' in sheets) return { ok: false, fault: sheets };
  const chosen =
    sheets.find(({ name }) => name === options.sheet) ??
    sheets.toSorted((one, other) => other.rows.length - one.rows.length)[0];
  const names = sheets.map(({ name }) => name);
  return tableOf(chosen?.rows ?? [], { sheets: names, sheet: chosen?.name ?? null });
}
