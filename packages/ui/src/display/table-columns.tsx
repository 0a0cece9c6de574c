import { cx } from 'class-variance-authority';
import type { ReactElement, ReactNode } from 'react';
import { TableCell, TableHead, TableHeader, TableRow } from './table.tsx';

export interface DataTableColumn<Row> {
  /** The column's heading, unique in its table. */
  header: string;
  /** What a row shows in this column. */
  cell: (row: Row) => ReactNode;
  /** For figures: tabular and right-aligned. */
  numeric?: boolean;
  /**
   * Below 768 px a row is a card: its first column is the title, and the others are labelled values,
   * two to a line. `wide` takes a whole line, `action` and `subtitle` do so with no
   * label, and `hidden` is left out.
   */
  onPhone?: 'subtitle' | 'wide' | 'action' | 'hidden';
  /** Goes on each of the column's cells. */
  className?: string;
}

interface Columns<Row> {
  columns: readonly DataTableColumn<Row>[];
}

/** Goes on a `Table` of these rows, so that they need no sideways scroll. */
export const cardsOnPhone = 'ui:max-md:[&>table]:block ui:max-md:[&>table>tbody]:block';

const card =
  'ui:max-md:grid ui:max-md:grid-cols-2 ui:max-md:gap-x-4 ui:max-md:gap-y-2.5 ui:max-md:px-4 ui:max-md:py-3';
// Important, to win over the padding and the widths that a cell has as part of a row.
const part = cx(
  'ui:max-md:h-auto! ui:max-md:w-auto! ui:max-md:min-w-0 ui:max-md:p-0! ui:max-md:text-start! ui:max-md:wrap-anywhere ui:max-md:whitespace-normal! ui:max-md:empty:hidden',
);
// Its alternative text is empty, because a screen reader has the column's heading.
const labelled =
  "ui:max-md:before:mb-0.5 ui:max-md:before:block ui:max-md:before:text-xs ui:max-md:before:text-muted ui:max-md:before:[content:attr(data-label)_/_'']";
const ON_PHONE = {
  title: 'ui:max-md:col-span-full',
  subtitle: 'ui:max-md:col-span-full ui:max-md:-mt-2.5',
  value: labelled,
  wide: cx(labelled, 'ui:max-md:col-span-full'),
  action:
    'ui:max-md:col-span-full ui:max-md:**:data-[slot=button]:flex-1 ui:max-md:not-empty:flex ui:max-md:gap-2 ui:max-md:*:flex-1',
  hidden: 'ui:max-md:hidden',
};

export function ColumnHeadings<Row>({ columns }: Columns<Row>): ReactElement {
  return (
    <TableHeader className="ui:max-md:sr-only">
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
    <TableRow className={card}>
      {columns.map((column, index) => (
        <TableCell
          key={column.header}
          numeric={column.numeric}
          data-label={column.header}
          className={cx(
            part,
            ON_PHONE[column.onPhone ?? (index === 0 ? 'title' : 'value')],
            column.className,
          )}
        >
          {column.cell(row)}
        </TableCell>
      ))}
    </TableRow>
  );
}
