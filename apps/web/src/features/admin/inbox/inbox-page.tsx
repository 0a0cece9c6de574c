import type { ContactMessage } from '@app/api/contract';
import { EmptyState, PageFrame, TableFilter } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { useInbox } from '../../../api/resources/admin-inbox.ts';
import { PagedTable } from '../parts/paged-table.tsx';
import { useTableQuery } from '../parts/use-table-query.ts';
import { AnswerDialog } from './answer-dialog.tsx';
import { InboxMessage } from './inbox-message.tsx';
import { t } from './messages.ts';

const STATUSES = ['open', 'handled', 'all'] as const;

export default function InboxPage(): ReactElement {
  const { table, status = 'open', setStatus } = useTableQuery(15, STATUSES);
  const read = useInbox({ page_number: table.query.page, per_page: table.query.pageSize, status });
  const [answering, setAnswering] = useState<ContactMessage>();
  const options = STATUSES.map((value) => ({ value, label: t(`filter.${value}`) }));
  return (
    <PageFrame
      narrow
      title={t('title')}
      description={t('description')}
      actions={
        <TableFilter
          label={t('filter')}
          options={options}
          value={status}
          onValueChange={setStatus}
        />
      }
    >
      <PagedTable
        {...table}
        read={read}
        label={t('table')}
        searchable={false}
        columns={[
          {
            header: t('column'),
            cell: (message) => (
              <InboxMessage
                message={message}
                onChanged={() => read.mutate()}
                onAnswer={() => setAnswering(message)}
              />
            ),
          },
        ]}
        failure={t('failure')}
        empty={<EmptyState title={t(`empty.${status}`)} description={t('empty.description')} />}
      />
      {answering && (
        <AnswerDialog
          message={answering}
          onSent={() => void read.mutate()}
          onClose={() => setAnswering(undefined)}
        />
      )}
    </PageFrame>
  );
}
