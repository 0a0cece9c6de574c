import type { User } from '@app/api/contract';
import { Alert, Button, Dialog, PageFrame, TableFilter, toast } from '@app/ui';
import { Download } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { serverMessageOr } from '../../../api/api-error.ts';
import { useChecklist } from '../../../api/resources/admin-checklist.ts';
import { useFigures } from '../../../api/resources/admin-figures.ts';
import { useInbox } from '../../../api/resources/admin-inbox.ts';
import { exportUsers, useAddPlan, useUsers } from '../../../api/resources/admin-users.ts';
import { useAction } from '../../../api/use-action.ts';
import { usePlans } from '../../../api/resources/plans.ts';
import { store, stored } from '../../../session/stored.ts';
import { useUser } from '../../../session/use-user.ts';
import { PagedTable } from '../parts/paged-table.tsx';
import { searchNow, useTableQuery } from '../parts/use-table-query.ts';
import { FiguresRow } from './figures-row.tsx';
import { t } from './messages.ts';
import { UpdatePlanForm } from './update-plan-form.tsx';
import { userColumns } from './user-columns.tsx';
import { Trouble, WaitingWork } from './waiting-work.tsx';

const STATUSES = ['all', 'active', 'trial', 'ending', 'lapsed', 'no_plan', 'banned'] as const;

function rememberedSize(): number {
  const size = Number(stored('usersPageSize'));
  return Number.isInteger(size) && size >= 1 && size <= 100 ? size : 25;
}

export default function UsersPage(): ReactElement {
  const isOwner = useUser().role === 'owner';
  const [usualSize] = useState(rememberedSize);
  const { table, status = 'all', setStatus } = useTableQuery(usualSize, STATUSES);
  const { page, pageSize, search } = table.query;
  const { search: tableSearch } = useLocation();
  const read = useUsers({ page_number: page, total_users: pageSize, search, status });
  const figures = useFigures(isOwner);
  const checklist = useChecklist(isOwner).data?.data;
  const openMessages = useInbox({ status: 'open', per_page: 1 }).data?.total;
  const list = read.error ? undefined : read.data;
  const [chosen, setChosen] = useState<User | null>(null);
  // The newest row, so that the end dates in the dialog follow the table.
  const editing = list?.data.find(({ id }) => id === chosen?.id) ?? chosen;
  const addPlan = useAddPlan();
  // Read now, so that the dialog opens with its choices ready.
  usePlans();

  const [exportMatches, exporting] = useAction(async () => {
    await exportUsers({ search: searchNow(), status });
    toast.success(t('exported'));
  });

  async function updatePlan(user: User, planId: string): Promise<void> {
    const id = toast.loading(t('update.busy'));
    await addPlan(user, planId).then(
      ({ message }) => toast.success(message || t('update.done'), { id }),
      (error: unknown) => toast.error(serverMessageOr(error, t('update.failed')), { id }),
    );
    setChosen((open) => (open?.id === user.id ? null : open));
    void read.mutate();
    void figures.mutate();
  }

  const retry = (
    <Button
      variant="secondary"
      size="sm"
      loading={read.isValidating}
      onClick={() => void read.mutate()}
    >
      {t('retry')}
    </Button>
  );
  return (
    <PageFrame
      title={t('title')}
      description={t('description')}
      actions={<WaitingWork messages={openMessages} checklist={checklist} />}
    >
      {checklist && <Trouble {...checklist} />}
      {isOwner && <FiguresRow read={figures} />}
      {read.error && (
        <Alert type="error" title={t('failure')} action={retry}>
          {read.error.message}
        </Alert>
      )}
      <PagedTable
        query={table.query}
        onQueryChange={(next) => {
          if (next.pageSize !== pageSize) store('usersPageSize', String(next.pageSize));
          table.onQueryChange(next);
        }}
        read={read}
        label={t('title')}
        searchLabel={t('search')}
        columns={userColumns(setChosen, tableSearch, isOwner)}
        toolbar={
          <>
            <TableFilter
              label={t('filter')}
              summary={list ? t('total', { total: list.total }) : ''}
              options={STATUSES.map((value) => ({ value, label: t(`filter.${value}`) }))}
              value={status}
              onValueChange={setStatus}
            />
            <Button variant="secondary" loading={exporting} onClick={exportMatches}>
              <Download />
              {t('export')}
            </Button>
          </>
        }
      />
      {editing && (
        <Dialog
          open
          onOpenChange={() => setChosen(null)}
          title={t('update')}
          description={t('update.description')}
        >
          <UpdatePlanForm user={editing} onSubmit={(planId) => updatePlan(editing, planId)} />
        </Dialog>
      )}
    </PageFrame>
  );
}
