import { fromCents, toCents } from '@app/tracker-kit';

export type CellKind = 'text' | 'date' | 'amount' | 'count';

export interface Column<Row> {
  title: string;
  kind: CellKind;
  /** Text, a `Y-m-d` day or a plain decimal, by its kind. Empty for an empty cell. */
  value(row: Row): string;
  /** The sheet ends with a row of totals, added exactly: not every viewer computes a formula. */
  isSummed?: boolean;
}

/** Each batch is asked for only when the one before it has been sent. */
export type Batches<Row> = AsyncIterable<readonly Row[]> | Iterable<readonly Row[]>;

export interface Sheet<Row = unknown> {
  name: string;
  columns: Column<Row>[];
  batches: Batches<Row>;
}

/** Whatever `read` gives stays text: never a formula, a number or a date. */
export function textColumn<Row>(title: string, read: (row: Row) => string): Column<Row> {
  return { title, kind: 'text', value: read };
}

/** `read` gives a calendar day, `Y-m-d`, or nothing. */
export function dateColumn<Row>(title: string, read: (row: Row) => string | null): Column<Row> {
  return { title, kind: 'date', value: (row) => read(row) ?? '' };
}

/** `read` gives a plain decimal, or an empty text for none. */
export function amountColumn<Row>(title: string, read: (row: Row) => string): Column<Row> {
  return { title, kind: 'amount', value: read };
}

export function countColumn<Row>(title: string, read: (row: Row) => number): Column<Row> {
  return { title, kind: 'count', value: (row) => String(read(row)) };
}

export function summedAmountColumn<Row>(title: string, read: (row: Row) => string): Column<Row> {
  return { ...amountColumn(title, read), isSummed: true };
}

export function summedCountColumn<Row>(title: string, read: (row: Row) => number): Column<Row> {
  return { ...countColumn(title, read), isSummed: true };
}

/** A header, a row for each item of each batch, and a row of totals if any column is summed. */
export function sheetOf<Row>(name: string, columns: Column<Row>[], batches: Batches<Row>): Sheet {
  return { name, columns, batches };
}

/** The running totals of a sheet's summed columns. */
export class Totals {
  private readonly sums: (bigint | null)[];

  constructor(columns: readonly Column<unknown>[]) {
    this.sums = columns.map(({ isSummed }) => (isSummed ? 0n : null));
  }

  add(values: readonly string[]): void {
    for (const [index, sum] of this.sums.entries()) {
      const value = values[index];
      if (sum !== null && value) this.sums[index] = sum + toCents(value);
    }
  }

  /** Null when no column is summed. */
  values(): string[] | null {
    if (this.sums.every((sum) => sum === null)) return null;
    return this.sums.map((sum) => (sum === null ? '' : fromCents(sum)));
  }
}
