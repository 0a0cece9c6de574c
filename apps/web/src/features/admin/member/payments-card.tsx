import type { PaymentRecord } from '@app/api/contract';
import { Badge, CellText, EmptyState, TableCard } from '@app/ui';
import { ReceiptText } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatMoment, formatSum } from '../parts/formats.ts';
import { t } from './messages.ts';

const TONES = {
  paid: 'accent',
  processing: 'neutral',
  partly_refunded: 'warning',
  refunded: 'warning',
  disputed: 'warning',
  taken_back: 'warning',
} as const;

export function PaymentsCard({ payments }: { payments: PaymentRecord[] }): ReactElement {
  return (
    <TableCard
      title={t('payments')}
      description={t('payments.description')}
      rows={payments}
      rowKey={({ id }) => id}
      empty={
        <EmptyState
          icon={<ReceiptText />}
          title={t('payments.empty')}
          description={t('payments.hint')}
        />
      }
      columns={[
        { header: t('plan'), cell: (paid) => <CellText tone="strong">{paid.plan_name}</CellText> },
        {
          header: t('status'),
          cell: ({ status }) => <Badge tone={TONES[status]}>{t(`payments.${status}`)}</Badge>,
        },
        { header: t('amount'), numeric: true, cell: formatSum },
        {
          header: t('refunded'),
          numeric: true,
          cell: ({ amount_refunded: amount, currency }) =>
            amount > 0 ? formatSum({ amount, currency }) : '—',
        },
        { header: t('method'), cell: ({ method }) => t('payments.method', { method }) },
        { header: t('date'), cell: (paid) => <CellText>{formatMoment(paid.created_at)}</CellText> },
        {
          header: t('reference'),
          onPhone: 'wide',
          cell: (paid) => <CellText tone="muted">{paid.reference ?? '—'}</CellText>,
        },
      ]}
    />
  );
}
