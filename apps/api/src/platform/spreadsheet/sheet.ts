import { sumAmounts } from '@app/tracker-kit';
import type { CellObject } from 'write-excel-file/node';
import { t } from './messages.ts';

const AMOUNT = { format: '#,##0.00', align: 'right' } as const;
const COUNT = { format: '0', align: 'right' } as const;
const MAX_WIDTH = 80;

type Value = string | number | Date | undefined;
type Style = Pick<CellObject, 'format' | 'align'>;

export interface Column<Row> {
  title: string;
  style: Style;
  value: (row: Row) => Value;
  total?: (rows: Row[]) => Value;
}

/** Styles are given once for a column, because a sheet is copied to the thread that writes it. */
export interface Sheet {
  name: string;
  columns: { style: Style; width: number }[];
  header: CellObject[];
  rows: Value[][];
  totals?: CellObject[];
}

export function textColumn<Row>(title: string, read: (row: Row) => string): Column<Row> {
  return { title, style: { format: '@' }, value: read };
}

/** `read` gives a calendar day, `Y-m-d`, or nothing. */
export function dateColumn<Row>(title: string, read: (row: Row) => string | null): Column<Row> {
  return {
    title,
    style: { format: 'yyyy-mm-dd', align: 'left' },
    value(row) {
      const date = read(row);
      // The writer reads a Date in UTC, so UTC midnight is that calendar day everywhere.
      return date ? new Date(`${date}T00:00:00Z`) : undefined;
    },
  };
}

/** `read` gives a plain decimal, or an empty text for none. */
export function amountColumn<Row>(title: string, read: (row: Row) => string): Column<Row> {
  return { title, style: AMOUNT, value: (row) => (read(row) ? Number(read(row)) : undefined) };
}

export function countColumn<Row>(title: string, read: (row: Row) => number): Column<Row> {
  return { title, style: COUNT, value: read };
}

/** The total is added exactly and stored as a number: not every viewer computes a formula. */
export function summedAmountColumn<Row>(title: string, read: (row: Row) => string): Column<Row> {
  return { ...amountColumn(title, read), total: (rows) => Number(sumAmounts(rows.map(read))) };
}

export function summedCountColumn<Row>(title: string, read: (row: Row) => number): Column<Row> {
  return {
    ...countColumn(title, read),
    total: (rows) => rows.reduce((sum, row) => sum + read(row), 0),
  };
}

/** A number too wide for its column shows as ###, so each is as wide as its longest value. */
function widthOf(values: Value[]): number {
  const lengths = values.map((value) => {
    if (typeof value === 'number') return Math.ceil((String(Math.trunc(value)).length + 3) * 1.3);
    return typeof value === 'string' ? value.length : 10;
  });
  return Math.min(MAX_WIDTH, lengths.reduce((longest, length) => Math.max(longest, length)) + 3);
}

/** A header, a row for each of `items`, and a row of totals if any column has one. */
export function sheetOf<Row>(name: string, columns: Column<Row>[], items: Row[]): Sheet {
  const rows = items.map((item) => columns.map(({ value }) => value(item)));
  const totals = columns.map(({ total }) => total?.(items));
  const sheet: Sheet = {
    name,
    rows,
    columns: columns.map(({ title, style }, index) => ({
      style,
      width: widthOf([title, totals[index], ...rows.map((row) => row[index])]),
    })),
    header: columns.map(({ title, style }) => ({
      value: title,
      align: style.align,
      fontWeight: 'bold',
      bottomBorderStyle: 'thin',
    })),
  };
  if (columns.some(({ total }) => total)) {
    sheet.totals = columns.map(({ style, total }, index) => ({
      ...(index === 0 ? { value: t('total') } : total && { ...style, value: totals[index] }),
      fontWeight: 'bold',
      topBorderStyle: 'thin',
    }));
  }
  return sheet;
}
