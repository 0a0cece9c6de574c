import type { AuditEntry } from '@app/api/contract';
import { Badge, CellText, EmptyState, PageFrame, type DataTableColumn } from '@app/ui';
import { ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { useAuditLog } from '../../../api/resources/admin-audit.ts';
import { formatMoment } from '../parts/formats.ts';
import { PagedTable } from '../parts/paged-table.tsx';
import { useTableQuery } from '../parts/use-table-query.ts';
import { t } from './messages.ts';

const columns = (): DataTableColumn<AuditEntry>[] => [
  {
    header: t('what'),
    className: 'w-full',
    cell: ({ summary, reason, admin, created_at }) => (
      <CellText
        fill
        detail={reason && t('reason', { reason })}
        narrowDetail={t('whenAndWho', { moment: formatMoment(created_at), admin })}
      >
        {summary}
      </CellText>
    ),
  },
  {
    header: t('when'),
    cell: (entry) => <CellText tone="muted">{formatMoment(entry.created_at)}</CellText>,
  },
  { header: t('who'), cell: (entry) => <CellText tone="muted">{entry.admin}</CellText> },
  { header: t('area'), cell: (entry) => <Badge>{t(`area.${entry.area}`)}</Badge> },
];

export default function AuditPage(): ReactElement {
  const { table } = useTableQuery(25);
  const read = useAuditLog({ page_number: table.query.page, per_page: table.query.pageSize });
  return (
    <PageFrame title={t('title')} description={t('description')}>
      <PagedTable
        {...table}
        read={read}
        label={t('title')}
        // A phone has room for the first column only, which then says who and when.
        className="max-md:[&_tr>:not(:first-child)]:hidden"
        searchable={false}
        columns={columns()}
        failure={t('failure')}
        empty={
          <EmptyState
            icon={<ScrollText />}
            title={t('empty')}
            description={t('empty.description')}
          />
        }
      />
    </PageFrame>
  );
}
