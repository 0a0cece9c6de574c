import type { User } from '@app/api/contract';
import { Alert, Button, Dialog, PageFrame, TableFilter, toast } from '@app/ui';
import { Download } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { serverMessageOr } from '../../../api/api-error.ts';
import { useFigures } from '../../../api/resources/admin-figures.ts';
import { exportUsers, useAddPlan, useUsers } from '../../../api/resources/admin-users.ts';
import { useAction } from '../../../api/use-action.ts';
import { usePlans } from '../../../api/resources/plans.ts';
import { PagedTable } from '../parts/paged-table.tsx';
import { useTableQuery } from '../parts/use-table-query.ts';
import { FiguresRow } from './figures-row.tsx';
import { t } from './messages.ts';
import { UpdatePlanForm } from './update-plan-form.tsx';
import { userColumns } from './user-columns.tsx';
import { WaitingWork } from './waiting-work.tsx';

const STATUSES = ['all', 'active', 'trial', 'ending', 'lapsed', 'no_plan', 'banned'] as const;

export default function UsersPage(): ReactElement {
  const { table, status = 'all', setStatus } = useTableQuery(5, STATUSES);
  const { page, pageSize, search } = table.query;
  const { search: tableSearch } = useLocation();
  const read = useUsers({ page_number: page, total_users: pageSize, search, status });
  const figures = useFigures();
  const list = read.error ? undefined : read.data;
  const [chosen, setChosen] = useState<User | null>(null);
  // The newest row, so that the end dates in the dialog follow the table.
  const editing = list?.data.find(({ id }) => id === chosen?.id) ?? chosen;
  const addPlan = useAddPlan();
  // Read now, so that the dialog opens with its choices ready.
  usePlans();

  const [exportMatches, exporting] = useAction(async () => {
    await exportUsers({ search, status });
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
      actions={<WaitingWork messages={figures.data?.data.unhandled_messages} />}
    >
      <FiguresRow read={figures} />
      {read.error && (
        <Alert type="error" title={t('failure')} action={retry}>
          {read.error.message}
        </Alert>
      )}
      <PagedTable
        {...table}
        read={read}
        label={t('title')}
        searchLabel={t('search')}
        columns={userColumns(setChosen, tableSearch)}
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
