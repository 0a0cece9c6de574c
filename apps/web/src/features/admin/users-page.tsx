import type { FiguresReply, User, UsersListQuery, UsersListReply } from '@app/api/contract';
import { Alert, Button, DataTable, Dialog, PageHeader } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { withQuery } from '../../api/client.ts';
import { usePlans } from '../../plans/use-plans.ts';
import { FiguresRow } from './figures-row.tsx';
import { useFresh } from './parts/use-fresh.ts';
import { useTableQuery } from './parts/use-table-query.ts';
import { UpdatePlanForm } from './update-plan-form.tsx';
import { useGrant } from './use-grant.ts';
import { userColumns } from './user-columns.tsx';
import { USER_STATUSES, UsersToolbar } from './users-toolbar.tsx';
import { WaitingWork } from './waiting-work.tsx';

export default function UsersPage(): ReactElement {
  const { query, setQuery, status = 'all', setStatus } = useTableQuery(5, USER_STATUSES);
  const { search: tableSearch } = useLocation();
  const asked = {
    page_number: query.page,
    total_users: query.pageSize,
    search: query.search,
    status,
  } satisfies UsersListQuery;
  const read = useFresh<UsersListReply>(withQuery('/auth/users-list', asked), true);
  const figures = useFresh<FiguresReply>('/admin/figures');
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
    void figures.mutate();
  }

  return (
    <div className="flex flex-col gap-6">
      <PageHeader
        title="Users"
        description="Every confirmed account, newest first."
        actions={<WaitingWork messages={figures.data?.data.unhandled_messages} />}
      />
      <FiguresRow read={figures} />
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
        columns={userColumns(setChosen, tableSearch)}
        rows={list?.data ?? []}
        rowKey={(user) => user.id}
        query={query}
        onQueryChange={setQuery}
        totalPages={list?.total_pages ?? 0}
        loading={read.isLoading && !read.error}
        toolbar={
          <UsersToolbar
            total={list?.total}
            search={query.search}
            status={status}
            onStatusChange={setStatus}
          />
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
