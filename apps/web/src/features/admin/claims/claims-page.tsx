import { EmptyState, PageFrame, TableFilter } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { useClaims } from '../../../api/resources/admin-claims.ts';
import { PagedTable } from '../parts/paged-table.tsx';
import { useTableQuery } from '../parts/use-table-query.ts';
import { claimColumns } from './claim-columns.tsx';
import { t } from './messages.ts';
import { ApproveDialog, RefuseDialog, type Decision } from './verdict-dialogs.tsx';

const STATUSES = ['waiting', 'approved', 'refused', 'withdrawn', 'all'] as const;

export default function ClaimsPage(): ReactElement {
  const { table, status = 'waiting', setStatus } = useTableQuery(25, STATUSES);
  const { page, pageSize, search } = table.query;
  const read = useClaims({ page_number: page, per_page: pageSize, status, search });
  const [decision, setDecision] = useState<Decision | null>(null);
  const VerdictDialog = decision?.verdict === 'approve' ? ApproveDialog : RefuseDialog;
  return (
    <PageFrame title={t('title')} description={t('description')}>
      <PagedTable
        {...table}
        read={read}
        label={t('title')}
        searchLabel={t('search')}
        columns={claimColumns(setDecision)}
        failure={t('failure')}
        empty={
          <EmptyState
            title={t(status === 'waiting' && !search ? 'empty.waiting' : 'empty.other')}
            description={t('empty.text')}
          />
        }
        toolbar={
          <TableFilter
            label={t('filter')}
            summary={read.data && !read.error ? t('total', { total: read.data.total }) : ''}
            options={STATUSES.map((value) => ({ value, label: t(`filter.${value}`) }))}
            value={status}
            onValueChange={setStatus}
          />
        }
      />
      {decision && (
        <VerdictDialog
          claim={decision.claim}
          onTried={() => read.mutate()}
          onClose={() => setDecision(null)}
        />
      )}
    </PageFrame>
  );
}
