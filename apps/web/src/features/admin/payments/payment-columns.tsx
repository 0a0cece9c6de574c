import type { ListedPayment } from '@app/api/contract';
import { formatInstant } from '@app/messages/formats';
import { Badge, CellText, type DataTableColumn } from '@app/ui';
import { memberPage } from '../../../routing/admin-paths.ts';
import { formatSum } from '../parts/formats.ts';
import { PageLink } from '../parts/page-link.tsx';
import { t } from './messages.ts';

export const paymentColumns = (): DataTableColumn<ListedPayment>[] => [
  {
    header: t('buyer'),
    cell: ({ name, email }) =>
      email ? (
        <CellText detail={email}>
          <PageLink to={memberPage(email)}>
            <bdi>{name}</bdi>
          </PageLink>
        </CellText>
      ) : (
        <CellText tone="muted">{t('deleted')}</CellText>
      ),
  },
  { header: t('date'), cell: ({ created_at }) => formatInstant(created_at, 'moment', 'UTC') },
  {
    header: t('plan'),
    cell: ({ plan_name, kind, amount }) => (
      <CellText
        badges={
          kind !== 'payment' && (
            <Badge tone={amount < 0 ? 'loss' : 'neutral'}>{t(`kind.${kind}`)}</Badge>
          )
        }
      >
        {plan_name}
      </CellText>
    ),
  },
  {
    header: t('method'),
    cell: ({ method_name, reference }) => <CellText detail={reference}>{method_name}</CellText>,
  },
  { header: t('amount'), numeric: true, cell: formatSum },
];
