import type { ReactElement, ReactNode } from 'react';
import { TableCell, TableHead, TableHeader, TableRow } from './table.tsx';

export interface DataTableColumn<Row> {
  /** The column's heading, unique in its table. */
  header: string;
  /** What a row shows in this column. */
  cell: (row: Row) => ReactNode;
  /** For figures: tabular and right-aligned. */
  numeric?: boolean;
  /** Goes on each of the column's cells. */
  className?: string;
}

interface Columns<Row> {
  columns: readonly DataTableColumn<Row>[];
}

export function ColumnHeadings<Row>({ columns }: Columns<Row>): ReactElement {
  return (
    <TableHeader>
      <TableRow>
        {columns.map(({ header, numeric }) => (
          <TableHead key={header} numeric={numeric}>
            {header}
          </TableHead>
        ))}
      </TableRow>
    </TableHeader>
  );
}

export function ColumnsRow<Row>({ columns, row }: Columns<Row> & { row: Row }): ReactElement {
  return (
    <TableRow>
      {columns.map((column) => (
        <TableCell key={column.header} numeric={column.numeric} className={column.className}>
          {column.cell(row)}
        </TableCell>
      ))}
    </TableRow>
  );
}
