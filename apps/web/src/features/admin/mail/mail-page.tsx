import type { UnsentMail } from '@app/api/contract';
import { Badge, CellText, EmptyState, PageFrame, type DataTableColumn } from '@app/ui';
import { MailCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useUnsentMail } from '../../../api/resources/admin-mail.ts';
import { formatMoment } from '../parts/formats.ts';
import { PagedTable } from '../parts/paged-table.tsx';
import { useTableQuery } from '../parts/use-table-query.ts';
import { MailActions } from './mail-actions.tsx';
import { t } from './messages.ts';

function triesOf({ attempts: count, created_at, next_try_at }: UnsentMail): string {
  return next_try_at
    ? t('nextTry', { count, next: formatMoment(next_try_at) })
    : t('tries', { count, queued: formatMoment(created_at) });
}

const columns = (onChanged: () => Promise<unknown>): DataTableColumn<UnsentMail>[] => [
  {
    header: t('mail'),
    cell: ({ to, subject }) => (
      <CellText tone="strong" detail={subject ?? t('secret')}>
        {to}
      </CellText>
    ),
  },
  {
    header: t('status'),
    onPhone: 'wide',
    cell: (mail) => (
      <CellText detail={triesOf(mail)}>
        <Badge tone={mail.next_try_at ? 'neutral' : 'warning'}>
          {t(mail.next_try_at ? 'trying' : 'stopped')}
        </Badge>
      </CellText>
    ),
  },
  {
    header: t('error'),
    className: 'w-full',
    onPhone: 'wide',
    cell: ({ last_error }) => <CellText fill>{last_error}</CellText>,
  },
  {
    header: t('action'),
    onPhone: 'action',
    cell: (mail) => <MailActions mail={mail} onChanged={onChanged} />,
  },
];

export default function MailPage(): ReactElement {
  const { table } = useTableQuery(25);
  const read = useUnsentMail({ page_number: table.query.page, per_page: table.query.pageSize });
  return (
    <PageFrame title={t('title')} description={t('description')}>
      <PagedTable
        {...table}
        read={read}
        label={t('title')}
        searchable={false}
        columns={columns(() => read.mutate())}
        failure={t('failure')}
        empty={
          <EmptyState
            icon={<MailCheck />}
            title={t('empty')}
            description={t('empty.description')}
          />
        }
      />
    </PageFrame>
  );
}
