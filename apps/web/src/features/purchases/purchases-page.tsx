import type { Claim, PaymentRecord } from '@app/api/contract';
import { formatInstant } from '@app/messages/formats';
import {
  Button,
  Card,
  CardSkeletons,
  CellText,
  EmptyState,
  Item,
  ItemList,
  PageFrame,
  TableCard,
  TextLink,
} from '@app/ui';
import { ReceiptText } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { LoadFailure } from '../../api/load-failure.tsx';
import { usePurchases } from '../../api/resources/purchases.ts';
import { ClaimBadge } from '../../claims/claim-badge.tsx';
import { claimPath, formatPaid } from '../../claims/claim-text.ts';
import { useClaims } from '../../claims/use-claims.ts';
import { paths } from '../../paths.ts';
import { t } from './messages.ts';
import { PaymentBadge } from './payment-badge.tsx';
import { PlansCard } from './plans-card.tsx';

function ClaimsCard({ claims }: { claims: Claim[] }): ReactElement {
  return (
    <Card flush title={t('claims')}>
      <ItemList>
        {claims.map((claim) => (
          <Item
            key={claim.id}
            title={claim.plan_name}
            badge={<ClaimBadge status={claim.status} />}
            description={t('claim.text', {
              amount: formatPaid(claim),
              method: claim.method_name,
              moment: formatInstant(claim.created_at, 'moment'),
            })}
            warning={claim.reason}
          >
            <TextLink asChild standalone>
              <Link to={claimPath(claim.id)}>{t('view')}</Link>
            </TextLink>
          </Item>
        ))}
      </ItemList>
    </Card>
  );
}

function ReceiptLink({
  id,
  status,
  plan_name: plan,
  created_at,
}: PaymentRecord): ReactElement | null {
  if (status === 'processing') return null;
  return (
    <Button asChild variant="secondary" size="sm">
      <Link
        to={`${paths.receipt}?${new URLSearchParams({ id })}`}
        aria-label={t('receipt.of', { plan, date: formatInstant(created_at, 'day') })}
      >
        <ReceiptText />
        {t('receipt')}
      </Link>
    </Button>
  );
}

function PaymentsCard({ payments }: { payments: PaymentRecord[] }): ReactElement {
  return (
    <TableCard
      title={t('payments')}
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
        {
          header: t('plan'),
          cell: ({ plan_name, status }) => (
            <CellText tone="strong" badges={<PaymentBadge status={status} />}>
              {plan_name}
            </CellText>
          ),
        },
        { header: t('date'), cell: ({ created_at }) => formatInstant(created_at, 'day') },
        { header: t('amount'), numeric: true, cell: formatPaid },
        {
          header: t('receipt'),
          numeric: true,
          onPhone: 'action',
          cell: (payment) => <ReceiptLink {...payment} />,
        },
      ]}
    />
  );
}

export default function PurchasesPage(): ReactElement {
  const read = usePurchases();
  const claims = useClaims(read.mutate).data?.data.filter(
    ({ status }) => status === 'waiting' || status === 'refused',
  );
  const purchases = read.data?.data;
  return (
    <PageFrame narrow title={t('title')} description={t('description')}>
      {purchases ? (
        <>
          <PlansCard plans={purchases.plans} />
          {claims?.[0] && <ClaimsCard claims={claims} />}
          <PaymentsCard payments={purchases.payments} />
        </>
      ) : read.error ? (
        <Card>
          <LoadFailure title={t('failure')} read={read} className="min-h-72" />
        </Card>
      ) : (
        <CardSkeletons count={2} />
      )}
    </PageFrame>
  );
}
