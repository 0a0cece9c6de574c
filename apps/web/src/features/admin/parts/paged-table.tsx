import { DataTable, type DataTableProps } from '@app/ui';
import type { ReactElement } from 'react';
import { LoadFailure } from '../../../api/load-failure.tsx';
import type { Shown } from './loaded.tsx';

interface PagedTableProps<Row> extends Omit<DataTableProps<Row>, 'rows' | 'rowKey' | 'totalPages'> {
  read: Shown<{ data: Row[]; total_pages: number }>;
  /** What could not be loaded, as a sentence, unless the page says so itself. */
  failure?: string;
}

/** A table of a server's list. After a failure it has no rows, since they may be another page's. */
export function PagedTable<Row extends { id: string }>({
  read,
  failure,
  empty,
  ...table
}: PagedTableProps<Row>): ReactElement {
  const list = read.error ? undefined : read.data;
  return (
    <DataTable
      {...table}
      rows={list?.data ?? []}
      rowKey={({ id }) => id}
      totalPages={list?.total_pages ?? 0}
      loading={read.isLoading && !read.error}
      empty={read.error && failure ? <LoadFailure title={failure} read={read} /> : empty}
    />
  );
}
