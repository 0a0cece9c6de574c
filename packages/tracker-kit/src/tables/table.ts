import { t } from './messages.ts';

export const MAX_FILE_BYTES = 20 * 2 ** 20;
export const MAX_UNZIPPED_BYTES = 200 * 2 ** 20;
/** Below the header, empty ones not counted. */
export const MAX_ROWS = 200_000;
/** How far down the header may be, under a title. */
export const HEADER_SEARCH_ROWS = 40;
/** With empty ones. It is where a spreadsheet ends. */
export const MAX_LINES = 2 ** 20;

export interface TableRow {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

/** A file's rows as trimmed text, without its title and its empty rows. */
export interface Table {
  header: string[];
  /** The rows above the header, which were taken for a title. */
  above?: TableRow[];
  rows: TableRow[];
  /** A workbook's sheets that hold anything. Empty for a CSV file. */
  sheets: string[];
  /** The one that was read. */
  sheet: string | null;
}

export type TableFault =
  | { code: 'too_large' | 'too_many_rows' | 'too_large_unzipped' | 'too_many_cells' }
  | { code: 'empty' | 'not_text' | 'old_workbook' | 'broken_workbook' }
  | { code: 'open_quote'; row: number };

export function wordTableFault(fault: TableFault): string {
  return t(fault.code, {
    row: 'row' in fault ? String(fault.row) : '',
    megabytes: (fault.code === 'too_large' ? MAX_FILE_BYTES : MAX_UNZIPPED_BYTES) / 2 ** 20,
    rows: MAX_ROWS,
  });
}

export const filledIn = (cells: readonly string[]): number =>
  cells.reduce((count, cell) => count + Number(cell !== ''), 0);
