import type { DataTableQuery } from '@app/ui';
import { queryNow, useQuery } from '../../../routing/use-query.ts';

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
  return queryNow().get('search') ?? '';
}

/** A table's page, search and filter, kept in the address so that Back and a reload return to them. */
export function useTableQuery<Status extends string>(
  pageSize: number,
  statuses: readonly Status[] = [],
): TableQuery<Status> {
  const [params, change] = useQuery();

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
