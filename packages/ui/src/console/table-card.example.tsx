import { EmptyState, TableCard, type DataTableColumn } from '@app/ui';
import type { ReactElement } from 'react';

interface Payment {
  id: number;
  date: string;
  plan: string;
  amount: string;
}

const PAYMENTS: Payment[] = [
  { id: 2, date: '18 May 2026', plan: 'Monthly', amount: '$49.00' },
  { id: 1, date: '11 May 2026', plan: 'Weekly', amount: '$19.00' },
];

const COLUMNS: DataTableColumn<Payment>[] = [
  { header: 'Date', cell: (payment) => payment.date },
  { header: 'Plan', cell: (payment) => payment.plan },
  { header: 'Amount', numeric: true, cell: (payment) => payment.amount },
];

export default function TableCardExample(): ReactElement {
  return (
    <TableCard
      title="Payments"
      columns={COLUMNS}
      rows={PAYMENTS}
      rowKey={(payment) => payment.id}
      empty={<EmptyState title="No payments yet" />}
    />
  );
}
