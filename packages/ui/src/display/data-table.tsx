import { cx } from 'class-variance-authority';
import { useEffect, useRef, type Key, type ReactElement, type ReactNode } from 'react';
import { EmptyState } from '../feedback/empty-state.tsx';
import { Skeleton } from '../feedback/skeleton.tsx';
import { t } from '../messages.ts';
import { ownText } from '../text/own-text.tsx';
import {
  cardsOnPhone,
  ColumnHeadings,
  ColumnsRow,
  type DataTableColumn,
} from './table-columns.tsx';
import { TablePager } from './table-pager.tsx';
import { TableSearch, type TableSearchHandle } from './table-search.tsx';
import { Table, TableBody } from './table.tsx';

/** What the table wants from the server. Start with `{ page: 1, pageSize: 5, search: '' }`. */
export interface DataTableQuery {
  page: number;
  pageSize: number;
  search: string;
}

export interface DataTableProps<Row> {
  /** Names the table for screen readers. */
  label: string;
  /** The columns, in order. */
  columns: readonly DataTableColumn<Row>[];
  /** The rows of the current page only. */
  rows: readonly Row[];
  /** A value that identifies a row across pages. */
  rowKey: (row: Row) => Key;
  /** The page, page size and search that `rows` answer. */
  query: DataTableQuery;
  /** Gets the whole next query. A new search or page size goes back to page 1. */
  onQueryChange: (query: DataTableQuery) => void;
  /** How many pages the server has. A page past the last is corrected through `onQueryChange`. */
  totalPages: number;
  /** Shows placeholder rows. */
  loading?: boolean;
  /** Whether there is a search box. It reports 700 ms after the last key, or on Enter. */
  searchable?: boolean;
  /** The search box's label and placeholder. */
  searchLabel?: string;
  /** Filters or buttons opposite the search box. A click on one first reports a search that is waiting. */
  toolbar?: ReactNode;
  /** Replaces "No data found.", for example with an error and a Retry button. */
  empty?: ReactNode;
  className?: string;
}

const FIRST_PLACEHOLDERS = 5;

/** A table whose rows come a page at a time from a server. On a phone its rows are cards. */
export function DataTable<Row>({
  label,
  columns,
  rows,
  rowKey,
  query,
  onQueryChange,
  totalPages,
  loading = false,
  searchable = true,
  searchLabel = t('search'),
  toolbar,
  empty,
  className,
}: DataTableProps<Row>): ReactElement {
  const pastTheEnd = !loading && totalPages > 0 && query.page > totalPages;
  useEffect(() => {
    if (pastTheEnd) onQueryChange({ ...query, page: totalPages });
  }, [pastTheEnd, query, totalPages, onQueryChange]);
  const search = useRef<TableSearchHandle>(null);
  const placeholders = columns.map(({ header, numeric, onPhone }) => ({
    header,
    onPhone,
    cell: () => <Skeleton className={cx('ui:w-3/4', numeric && 'ui:md:ms-auto')} />,
  }));

  return (
    <div
      data-slot="data-table"
      className={cx(
        'ui:relative ui:min-w-0 ui:overflow-clip ui:rounded-lg ui:border ui:bg-raised',
        className,
      )}
    >
      {(searchable || toolbar) && (
        <div className="ui:flex ui:flex-wrap ui:items-center ui:justify-between ui:gap-3 ui:border-b ui:p-4 ui:sm:px-5">
          {searchable && (
            <TableSearch
              ref={search}
              label={searchLabel}
              value={query.search}
              onSearch={(search) => onQueryChange({ ...query, search, page: 1 })}
            />
          )}
          {toolbar && (
            <div
              onClickCapture={() => search.current?.send()}
              className="ui:flex ui:max-w-full ui:flex-wrap ui:items-center ui:gap-2"
            >
              {ownText(toolbar)}
            </div>
          )}
        </div>
      )}
      <Table label={label} aria-busy={loading} className={cardsOnPhone}>
        <ColumnHeadings columns={columns} />
        <TableBody>
          {loading
            ? Array.from({ length: rows.length || FIRST_PLACEHOLDERS }, (_, index) => (
                <ColumnsRow key={index} columns={placeholders} row={null} />
              ))
            : rows.map((row) => <ColumnsRow key={rowKey(row)} columns={columns} row={row} />)}
        </TableBody>
      </Table>
      <div aria-live="polite">
        {loading && <span className="ui:sr-only">{t('loading')}</span>}
        {!loading && rows.length === 0 && (
          <div className="ui:grid ui:min-h-60">
            {ownText(empty ?? <EmptyState title={t('noData')} />)}
          </div>
        )}
      </div>
      <TablePager
        page={query.page}
        pageSize={query.pageSize}
        lastPage={Math.max(totalPages || query.page, 1)}
        onPageChange={(page) => onQueryChange({ ...query, page })}
        onPageSizeChange={(pageSize) => onQueryChange({ ...query, pageSize, page: 1 })}
      />
    </div>
  );
}
