import type { PaymentRecord } from '@app/api/contract';
import { formatInstant } from '@app/messages/formats';
import {
  Button,
  Card,
  CardContent,
  CardSkeletons,
  EmptyState,
  Facts,
  PageFrame,
  Stat,
} from '@app/ui';
import { ArrowLeft, Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { LoadFailure } from '../../api/load-failure.tsx';
import { useOwnClaims } from '../../api/resources/claims.ts';
import { useMe } from '../../api/resources/me.ts';
import { usePurchases } from '../../api/resources/purchases.ts';
import { useSite } from '../../api/resources/site.ts';
import { formatPaid, formatWithCode } from '../../claims/claim-text.ts';
import { paths } from '../../paths.ts';
import { useToken } from '../../session/session-store.ts';
import { t } from './messages.ts';
import { PaymentBadge } from './payment-badge.tsx';

function Receipt({ payment }: { payment: PaymentRecord }): ReactElement {
  const { plan_name: plan, days, method, reference, currency, amount_refunded: returned } = payment;
  const { site } = useSite();
  const user = useMe().data?.data;
  const claim = useOwnClaims().data?.data.find(
    (sent) => sent.status === 'approved' && sent.reference === reference,
  );
  return (
    <Card
      title={site ? t('receipt.from', { site: site.name }) : t('receipt')}
      description={site?.office_address}
      actions={<PaymentBadge status={payment.status} />}
    >
      <CardContent className="flex flex-col gap-6">
        <Stat
          size="lg"
          label={t('receipt.paid')}
          value={formatWithCode(payment)}
          hint={formatInstant(payment.created_at, 'zonedMoment')}
        />
        <Facts
          className="sm:grid-cols-2"
          facts={[
            { label: t('plan'), value: t('receipt.plan', { plan, days }) },
            { label: t('receipt.method'), value: claim?.method_name ?? t(`method.${method}`) },
            !!user && { label: t('receipt.buyer'), value: user.email, verbatim: true },
            !!reference && { label: t('receipt.reference'), value: reference, verbatim: true },
            returned > 0 && {
              label: t('receipt.returned'),
              value: formatPaid({ amount: returned, currency }),
              verbatim: true,
            },
            !!site?.support_email && {
              label: t('receipt.support'),
              value: site.support_email,
              verbatim: true,
            },
          ]}
        />
      </CardContent>{' '}
    </Card>
  );
}

/** Alone on its page, so that it prints without the app around it. */
export default function ReceiptPage(): ReactElement {
  const [params] = useSearchParams();
  const read = usePurchases();
  const payment = read.data?.data.payments.find(
    ({ id, status }) => id === params.get('id') && status !== 'processing',
  );
  const isSignedIn = useToken() !== null;

  const actions = (
    <div className="flex flex-1 gap-2 print:hidden">
      <Button asChild variant="secondary">
        <Link to={paths.purchases}>
          <ArrowLeft className="rtl:-scale-x-100" />
          {t('back')}
        </Link>
      </Button>
      <Button disabled={!payment} onClick={() => window.print()}>
        <Printer />
        {t('print')}
      </Button>
    </div>
  );
  return (
    <div className="w-full max-w-2xl px-4 py-8">
      <PageFrame title={t('receipt')} actions={actions}>
        {payment ? (
          <Receipt payment={payment} />
        ) : read.isValidating ? (
          <CardSkeletons count={1} />
        ) : (
          <Card>
            {read.error ? (
              <LoadFailure title={t('failure')} read={read} />
            ) : (
              <EmptyState title={t(isSignedIn ? 'receipt.gone' : 'receipt.signIn')} />
            )}
          </Card>
        )}
      </PageFrame>
    </div>
  );
}
