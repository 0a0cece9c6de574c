import type { ListedPayment } from '@app/api/contract';
import { formatInstant } from '@app/messages/formats';
import { CellText, type DataTableColumn } from '@app/ui';
import { BuyerCell } from '../claims/buyer-cell.tsx';
import { formatSum } from '../parts/formats.ts';
import { t } from './messages.ts';

export const paymentColumns = (): DataTableColumn<ListedPayment>[] => [
  { header: t('buyer'), cell: ({ name, email }) => <BuyerCell name={name} email={email} /> },
  {
    header: t('date'),
    onPhone: 'wide',
    cell: ({ created_at }) => formatInstant(created_at, 'moment', 'UTC'),
  },
  {
    header: t('method'),
    onPhone: 'wide',
    cell: ({ method_name, reference }) => <CellText detail={reference}>{method_name}</CellText>,
  },
  {
    header: t('kind'),
    cell: ({ kind, plan_name }) => <CellText detail={plan_name}>{t(`kind.${kind}`)}</CellText>,
  },
  { header: t('amount'), numeric: true, cell: formatSum },
];
