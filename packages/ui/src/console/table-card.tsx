import type { ReactElement, ReactNode } from 'react';
import { Card } from '../display/card.tsx';
import type { DataTableProps } from '../display/data-table.tsx';
import { cardsOnPhone, ColumnHeadings, ColumnsRow } from '../display/table-columns.tsx';
import { Table, TableBody } from '../display/table.tsx';

export interface TableCardProps<Row> extends Pick<DataTableProps<Row>, 'columns' | 'rowKey'> {
  /** The heading, which also names the table. */
  title: string;
  /** A line under the heading. */
  description?: ReactNode;
  /** Every row, in order. */
  rows: readonly Row[];
  /** Stands in for a table without rows, such as an `EmptyState`. */
  empty: ReactNode;
  className?: string;
}

/** A titled table that is short enough to need no pages. For a long one, use `DataTable`. */
export function TableCard<Row>({
  columns,
  rows,
  rowKey,
  empty,
  ...card
}: TableCardProps<Row>): ReactElement {
  return (
    <Card flush {...card}>
      {rows.length === 0 ? (
        empty
      ) : (
        <Table label={card.title} className={cardsOnPhone}>
          <ColumnHeadings columns={columns} />
          <TableBody>
            {rows.map((row) => (
              <ColumnsRow key={rowKey(row)} columns={columns} row={row} />
            ))}
          </TableBody>
        </Table>
      )}
    </Card>
  );
}
