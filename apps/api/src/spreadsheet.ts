import { sumAmounts } from '@app/tracker-kit';
import type { CellObject } from 'write-excel-file/node';

export const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

const AMOUNT = '#,##0.00';
const COUNT = '0';
const MAX_WIDTH = 80;

export interface Column<Row> {
  title: string;
  cell: (row: Row) => CellObject;
  total?: (rows: Row[]) => CellObject;
  align?: 'right';
}

export interface Sheet {
  sheet: string;
  data: CellObject[][];
  columns: { width: number }[];
  stickyRowsCount: number;
}

/** Typed as text, so that whatever a user wrote is never taken for a formula. */
export function textColumn<Row>(title: string, read: (row: Row) => string): Column<Row> {
  return { title, cell: (row) => ({ type: String, value: read(row), format: '@' }) };
}

/** `read` gives a calendar day, `Y-m-d`, or nothing. */
export function dateColumn<Row>(title: string, read: (row: Row) => string | null): Column<Row> {
  return {
    title,
    cell(row) {
      const date = read(row);
      // The writer reads a Date in UTC, so UTC midnight is that calendar day everywhere.
      return date
        ? { type: Date, value: new Date(`${date}T00:00:00Z`), format: 'yyyy-mm-dd', align: 'left' }
        : {};
    },
  };
}

function numberCell(value: string, format: string): CellObject {
  return value === '' ? {} : { type: Number, value: Number(value), format };
}

export function amountColumn<Row>(title: string, read: (row: Row) => string): Column<Row> {
  return { title, align: 'right', cell: (row) => numberCell(read(row), AMOUNT) };
}

export function countColumn<Row>(title: string, read: (row: Row) => number): Column<Row> {
  return { title, align: 'right', cell: (row) => numberCell(String(read(row)), COUNT) };
}

/** The total is added exactly and stored as a number: not every viewer computes a formula. */
export function summedAmountColumn<Row>(title: string, read: (row: Row) => string): Column<Row> {
  return {
    ...amountColumn(title, read),
    total: (rows) => numberCell(sumAmounts(rows.map(read)), AMOUNT),
  };
}

export function summedCountColumn<Row>(title: string, read: (row: Row) => number): Column<Row> {
  const total = (rows: Row[]): CellObject =>
    numberCell(String(rows.reduce((sum, row) => sum + read(row), 0)), COUNT);
  return { ...countColumn(title, read), total };
}

/** A number too wide for its column shows as ###, so each is as wide as its longest value. */
function widthOf(cells: (CellObject | undefined)[]): number {
  const lengths = cells.map((cell) => {
    const value = cell?.value;
    if (typeof value === 'number') return Math.ceil(value.toFixed(2).length * 1.3);
    return typeof value === 'string' ? value.length : 10;
  });
  return Math.min(MAX_WIDTH, lengths.reduce((longest, length) => Math.max(longest, length)) + 3);
}

/** A header, a row for each of `rows`, and a row of totals if any column has one. */
export function sheetOf<Row>(name: string, columns: Column<Row>[], rows: Row[]): Sheet {
  const bold = { fontWeight: 'bold' } as const;
  const data: CellObject[][] = [
    columns.map(({ title, align }) => ({
      value: title,
      align,
      ...bold,
      bottomBorderStyle: 'thin',
    })),
    ...rows.map((row) => columns.map(({ cell }) => cell(row))),
  ];
  if (columns.some(({ total }) => total)) {
    data.push(
      columns.map(({ total }, index) => ({
        ...(index === 0 ? { value: 'Total' } : total?.(rows)),
        ...bold,
        topBorderStyle: 'thin',
      })),
    );
  }
  const widths = columns.map((_, index) => ({ width: widthOf(data.map((row) => row[index])) }));
  return { sheet: name, data, columns: widths, stickyRowsCount: 1 };
}

export async function writeSheets(sheets: Sheet[]): Promise<Buffer> {
  const { default: writeXlsxFile } = await import('write-excel-file/node');
  return writeXlsxFile(sheets).toBuffer();
}
