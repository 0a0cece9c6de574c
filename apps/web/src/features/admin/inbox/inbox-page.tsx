import type { InboxQuery, InboxReply } from '@app/api/contract';
import { DataTable, EmptyState, PageHeader, Select, type SelectOption } from '@app/ui';
import type { ReactElement } from 'react';
import { withQuery } from '../../../api/client.ts';
import { LoadFailure } from '../../../api/load-failure.tsx';
import { useFresh } from '../parts/use-fresh.ts';
import { useTableQuery } from '../parts/use-table-query.ts';
import { InboxMessage } from './inbox-message.tsx';

type Status = NonNullable<InboxQuery['status']>;

const STATUSES: SelectOption<Status>[] = [
  { value: 'open', label: 'Open' },
  { value: 'handled', label: 'Handled' },
  { value: 'all', label: 'All messages' },
];

const NOTHING: Record<Status, string> = {
  open: 'No open messages',
  handled: 'No handled messages',
  all: 'No messages yet',
};

export default function InboxPage(): ReactElement {
  const { query, setQuery, status = 'open', setStatus } = useTableQuery(15, STATUSES);
  const asked = { page_number: query.page, per_page: query.pageSize, status } satisfies InboxQuery;
  const read = useFresh<InboxReply>(withQuery('/admin/inbox', asked), true);
  const list = read.error ? undefined : read.data;

  return (
    <div className="flex max-w-4xl flex-col gap-6">
      <PageHeader
        title="Inbox"
        description="Messages from the contact form, newest first."
        actions={
          <Select
            hideLabel
            label="Show"
            className="w-40 max-sm:flex-1"
            options={STATUSES}
            value={status}
            onValueChange={setStatus}
          />
        }
      />
      <DataTable
        label="Messages"
        searchable={false}
        columns={[
          {
            header: 'Message',
            cell: (message) => <InboxMessage message={message} onChanged={() => read.mutate()} />,
          },
        ]}
        rows={list?.data ?? []}
        rowKey={(message) => message.id}
        query={query}
        onQueryChange={setQuery}
        totalPages={list?.total_pages ?? 0}
        loading={read.isLoading && !read.error}
        empty={
          read.error ? (
            <LoadFailure title="The messages could not be loaded" read={read} />
          ) : (
            <EmptyState
              title={NOTHING[status]}
              description="What people send from the Contact page arrives here."
            />
          )
        }
      />
    </div>
  );
}
