import {
  Card,
  Table,
  TableBody,
  TableCell,
  TableHead,
  TableHeader,
  TableRow,
  type DataTableColumn,
} from '@app/ui';
import type { ReactElement, ReactNode } from 'react';

interface ListCardProps<Row> {
  title: string;
  description: string;
  columns: readonly DataTableColumn<Row>[];
  rows: readonly Row[];
  empty: ReactNode;
}

/** A titled table that is short enough to need no pages. */
export function ListCard<Row extends { id: string }>({
  title,
  description,
  columns,
  rows,
  empty,
}: ListCardProps<Row>): ReactElement {
  return (
    <Card flush title={title} description={description}>
      {rows.length === 0 ? (
        empty
      ) : (
        <Table label={title}>
          <TableHeader>
            <TableRow>
              {columns.map(({ header, numeric }) => (
                <TableHead key={header} numeric={numeric}>
                  {header}
                </TableHead>
              ))}
            </TableRow>
          </TableHeader>
          <TableBody>
            {rows.map((row) => (
              <TableRow key={row.id}>
                {columns.map(({ header, numeric, className, cell }) => (
                  <TableCell key={header} numeric={numeric} className={className}>
                    {cell(row)}
                  </TableCell>
                ))}
              </TableRow>
            ))}
          </TableBody>
        </Table>
      )}
    </Card>
  );
}
