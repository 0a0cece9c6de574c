import type { User, UsersListQuery, UsersListReply } from '@app/api/contract';
import { Alert, Button, DataTable, Dialog, PageHeader, type DataTableQuery } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { withQuery } from '../../api/client.ts';
import { useApi } from '../../api/use-api.ts';
import { usePlans } from '../../plans/use-plans.ts';
import { UpdatePlanForm } from './update-plan-form.tsx';
import { useGrant } from './use-grant.ts';
import { userColumns } from './user-columns.tsx';

export default function UsersPage(): ReactElement {
  const [query, setQuery] = useState<DataTableQuery>({ page: 1, pageSize: 5, search: '' });
  const asked = {
    page_number: query.page,
    total_users: query.pageSize,
    search: query.search,
  } satisfies UsersListQuery;
  const read = useApi<UsersListReply>(withQuery('/auth/users-list', asked), {
    keepPreviousData: true,
    // A page seen a moment ago may hold a user whose plan has just been changed.
    dedupingInterval: 0,
  });
  const list = read.error ? undefined : read.data;
  const [chosen, setChosen] = useState<User | null>(null);
  // The newest row, so that the end dates in the dialog follow the table.
  const editing = list?.data.find(({ id }) => id === chosen?.id) ?? chosen;
  const grant = useGrant();
  // Read now, so that the dialog opens with its choices ready.
  usePlans();

  async function updatePlan(user: User, planId: string): Promise<void> {
    await grant(user, planId);
    setChosen((open) => (open?.id === user.id ? null : open));
    void read.mutate();
  }

  return (
    <div className="flex flex-col gap-6">
      <PageHeader title="Users" description="Every confirmed account, newest first." />
      {read.error && (
        <Alert
          type="error"
          title="The users could not be loaded"
          action={
            <Button
              variant="secondary"
              size="sm"
              loading={read.isValidating}
              onClick={() => void read.mutate()}
            >
              Retry
            </Button>
          }
        >
          {read.error.message}
        </Alert>
      )}
      <DataTable
        label="Users"
        searchLabel="Search by name or e-mail"
        columns={userColumns(setChosen)}
        rows={list?.data ?? []}
        rowKey={(user) => user.id}
        query={query}
        onQueryChange={setQuery}
        totalPages={list?.total_pages ?? 0}
        loading={read.isLoading && !read.error}
        toolbar={
          list && (
            <p className="text-sm text-muted tabular-nums">
              {list.total.toLocaleString('en-US')} {list.total === 1 ? 'user' : 'users'}
            </p>
          )
        }
      />
      {editing && (
        <Dialog
          open
          onOpenChange={() => setChosen(null)}
          title="Update Plan"
          description="The plan's days are added to those the user has left. Nothing is charged."
        >
          <UpdatePlanForm user={editing} onSubmit={(planId) => updatePlan(editing, planId)} />
        </Dialog>
      )}
    </div>
  );
}
