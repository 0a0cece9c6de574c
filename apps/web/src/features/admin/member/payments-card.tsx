import type { PaymentRecord } from '@app/api/contract';
import { Badge, EmptyState, type BadgeProps, type DataTableColumn } from '@app/ui';
import { ReceiptText } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatMoment, formatMoney } from '../parts/admin-text.ts';
import { ListCard } from '../parts/list-card.tsx';
import { Reference } from './reference.tsx';

const STATUSES: Record<PaymentRecord['status'], BadgeProps> = {
  paid: { children: 'Paid', tone: 'accent' },
  processing: { children: 'Processing' },
  partly_refunded: { children: 'Partly refunded', tone: 'warning' },
  refunded: { children: 'Refunded', tone: 'warning' },
  disputed: { children: 'Disputed', tone: 'warning' },
  taken_back: { children: 'Taken back', tone: 'warning' },
};

const COLUMNS: DataTableColumn<PaymentRecord>[] = [
  { header: 'Plan', className: 'font-medium', cell: (payment) => payment.plan_name },
  { header: 'Status', cell: (payment) => <Badge {...STATUSES[payment.status]} /> },
  { header: 'Amount', numeric: true, cell: formatMoney },
  {
    header: 'Refunded',
    numeric: true,
    cell: ({ amount_refunded: amount, currency }) =>
      amount > 0 ? formatMoney({ amount, currency }) : '—',
  },
  { header: 'Method', cell: ({ method }) => (method === 'card' ? 'Card' : 'Entered by an admin') },
  {
    header: 'Date',
    className: 'tabular-nums',
    cell: (payment) => formatMoment(payment.created_at),
  },
  { header: 'Reference', cell: (payment) => <Reference reference={payment.reference} /> },
];

export function PaymentsCard({ payments }: { payments: PaymentRecord[] }): ReactElement {
  return (
    <ListCard
      title="Payments"
      description="Newest first. Card payments are refunded in Stripe."
      rows={payments}
      columns={COLUMNS}
      empty={
        <EmptyState
          icon={<ReceiptText />}
          title="No payments yet"
          description="Card payments, and those you enter with Add days, are listed here."
        />
      }
    />
  );
}
