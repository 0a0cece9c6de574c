import type { AuditEntry } from '@app/api/contract';
import { isDate } from '@app/tracker-kit';
import {
  Badge,
  Button,
  CellText,
  DatePicker,
  EmptyState,
  PageFrame,
  TableFilter,
  type DataTableColumn,
} from '@app/ui';
import { ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { useAuditLog } from '../../../api/resources/admin-audit.ts';
import { formatMoment } from '../parts/formats.ts';
import { PagedTable } from '../parts/paged-table.tsx';
import { useTableQuery } from '../parts/use-table-query.ts';
import { instantsOf } from './day-range.ts';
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
    onPhone: 'hidden',
    cell: (entry) => <CellText tone="muted">{formatMoment(entry.created_at)}</CellText>,
  },
  {
    header: t('who'),
    onPhone: 'hidden',
    cell: (entry) => <CellText tone="muted">{entry.admin}</CellText>,
  },
  {
    header: t('area'),
    onPhone: 'hidden',
    cell: (entry) => <Badge>{t(`area.${entry.area}`)}</Badge>,
  },
];

const AREAS = [
  'all',
  'users',
  'payments',
  'plans',
  'signals',
  'content',
  'inbox',
  'staff',
  'system',
] as const;

export default function AuditPage(): ReactElement {
  const { table, status: area = 'all', setStatus, filters, setFilters } = useTableQuery(25, AREAS);
  const { page, pageSize, search } = table.query;
  const [from, to] = ['from', 'to'].map((name) => {
    const date = filters.get(name) ?? '';
    return isDate(date) ? date : undefined;
  });
  const read = useAuditLog({
    page_number: page,
    per_page: pageSize,
    search,
    area: area === 'all' ? undefined : area,
    ...instantsOf(from, to),
  });
  const isNarrowed = Boolean(search || from || to) || area !== 'all';
  const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll('_', ' ');
  const dayField = 'w-36 max-sm:min-w-2/5 max-sm:flex-1';

  return (
    <PageFrame title={t('title')} description={t('description', { zone })}>
      <PagedTable
        {...table}
        read={read}
        label={t('title')}
        searchLabel={t('search')}
        toolbar={
          <>
            <DatePicker
              hideLabel
              label={t('from')}
              placeholder={t('from')}
              className={dayField}
              value={from ?? ''}
              max={to}
              onValueChange={(date) => setFilters({ from: date })}
            />
            <DatePicker
              hideLabel
              label={t('to')}
              placeholder={t('to')}
              className={dayField}
              value={to ?? ''}
              min={from}
              onValueChange={(date) => setFilters({ to: date })}
            />
            <TableFilter
              label={t('area')}
              options={AREAS.map((value) => ({ value, label: t(`area.${value}`) }))}
              value={area}
              onValueChange={setStatus}
            />
            {isNarrowed && (
              <Button
                variant="ghost"
                onClick={() => setFilters({ search: '', status: '', from: '', to: '' })}
              >
                {t('clear')}
              </Button>
            )}
          </>
        }
        columns={columns()}
        failure={t('failure')}
        empty={
          <EmptyState
            icon={<ScrollText />}
            title={t(isNarrowed ? 'noMatch' : 'empty')}
            description={t(isNarrowed ? 'noMatch.description' : 'empty.description')}
          />
        }
      />
    </PageFrame>
  );
}
