import type { AuditEntry, AuditQuery, AuditReply } from '@app/api/contract';
import { Badge, DataTable, EmptyState, PageHeader, type DataTableColumn } from '@app/ui';
import { ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { withQuery } from '../../../api/client.ts';
import { LoadFailure } from '../../../api/load-failure.tsx';
import { formatMoment } from '../parts/admin-text.ts';
import { useFresh } from '../parts/use-fresh.ts';
import { useTableQuery } from '../parts/use-table-query.ts';

const AREAS = { users: 'Users', plans: 'Plans', content: 'Content', inbox: 'Inbox' };

const COLUMNS: DataTableColumn<AuditEntry>[] = [
  {
    header: 'What',
    className: 'w-full',
    cell: ({ summary, reason, admin, created_at }) => (
      <div className="min-w-56 py-1.5 wrap-anywhere whitespace-normal">
        <p>{summary}</p>
        {reason && <p className="whitespace-pre-wrap text-muted">Reason: {reason}</p>}
        <p className="mt-1 text-xs text-muted md:hidden">
          {formatMoment(created_at)}, by {admin}
        </p>
      </div>
    ),
  },
  {
    header: 'When',
    className: 'text-muted tabular-nums',
    cell: (entry) => formatMoment(entry.created_at),
  },
  { header: 'Who', className: 'text-muted', cell: (entry) => entry.admin },
  { header: 'Area', cell: (entry) => <Badge>{AREAS[entry.area]}</Badge> },
];

export default function AuditPage(): ReactElement {
  const { query, setQuery } = useTableQuery(25);
  const asked = { page_number: query.page, per_page: query.pageSize } satisfies AuditQuery;
  const read = useFresh<AuditReply>(withQuery('/admin/audit', asked), true);
  const list = read.error ? undefined : read.data;

  return (
    <div className="flex flex-col gap-6">
      <PageHeader title="Audit log" description="Every change made by an admin, newest first." />
      <DataTable
        label="Audit log"
        // A phone has room for the first column only, which then says who and when.
        className="max-md:[&_tr>:not(:first-child)]:hidden"
        searchable={false}
        columns={COLUMNS}
        rows={list?.data ?? []}
        rowKey={(entry) => entry.id}
        query={query}
        onQueryChange={setQuery}
        totalPages={list?.total_pages ?? 0}
        loading={read.isLoading && !read.error}
        empty={
          read.error ? (
            <LoadFailure title="The audit log could not be loaded" read={read} />
          ) : (
            <EmptyState
              icon={<ScrollText />}
              title="Nothing has been changed yet"
              description="Grants, bans and edits to plans and content are recorded here."
            />
          )
        }
      />
    </div>
  );
}
