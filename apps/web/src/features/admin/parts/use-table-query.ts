import type { DataTableQuery } from '@app/ui';
import { useSearchParams } from 'react-router-dom';

interface TableQuery<Status> {
  /** Props for the table. */
  table: { query: DataTableQuery; onQueryChange: (query: DataTableQuery) => void };
  status: Status | undefined;
  setStatus: (status: Status) => void;
  /** Any other filters, by name. An empty value takes one off. */
  filters: URLSearchParams;
  setFilters: (values: Record<string, string>) => void;
}

function countUpTo(max: number, text: string | null): number | undefined {
  const count = Number(text);
  return Number.isInteger(count) && count >= 1 && count <= max ? count : undefined;
}

/** The search as of this very moment. A click in the toolbar may have just changed it. */
export function searchNow(): string {
  return new URLSearchParams(window.location.search).get('search') ?? '';
}

/** A table's page, search and filter, kept in the address so that Back and a reload return to them. */
export function useTableQuery<Status extends string>(
  pageSize: number,
  statuses: readonly Status[] = [],
): TableQuery<Status> {
  const [params, setParams] = useSearchParams();

  function change(values: Record<string, string>): void {
    // Read afresh: the search box reports late, and must not undo a filter chosen meanwhile.
    const now = Object.fromEntries(new URLSearchParams(window.location.search));
    const next = Object.entries({ ...now, ...values }).filter(([, value]) => value !== '');
    setParams(next, { replace: true });
  }

  return {
    table: {
      query: {
        page: countUpTo(1_000_000, params.get('page')) ?? 1,
        pageSize: countUpTo(100, params.get('size')) ?? pageSize,
        search: params.get('search') ?? '',
      },
      onQueryChange: (next) =>
        change({
          page: next.page === 1 ? '' : String(next.page),
          size: next.pageSize === pageSize ? '' : String(next.pageSize),
          search: next.search,
        }),
    },
    status: statuses.find((status) => status === params.get('status')),
    setStatus: (status) => change({ status, page: '' }),
    filters: params,
    setFilters: (values) => change({ ...values, page: '' }),
  };
}
