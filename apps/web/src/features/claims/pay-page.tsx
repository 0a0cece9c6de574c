import { Button, Card, CardSkeletons, EmptyState, PageFrame } from '@app/ui';
import { Wallet } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { LoadFailure } from '../../api/load-failure.tsx';
import { usePaymentMethods } from '../../api/resources/claims.ts';
import { useClaims } from '../../claims/use-claims.ts';
import { paths } from '../../paths.ts';
import { ClaimStatus } from './claim-status.tsx';
import { t } from './messages.ts';
import { PaySteps } from './pay-steps.tsx';

function Content(): ReactElement {
  const [params] = useSearchParams();
  const [methods, claims] = [usePaymentMethods(), useClaims()];
  if (!methods.data || !claims.data) {
    const failed = [methods, claims].find(({ error, data }) => error && !data);
    if (!failed) return <CardSkeletons count={2} />;
    return (
      <Card>
        <LoadFailure title={t('failure')} read={failed} className="min-h-72" />
      </Card>
    );
  }

  // One who is waiting sees that first, so that they do not pay twice.
  const claim =
    claims.data.data.find(({ id }) => id === params.get('claim')) ??
    claims.data.data.find(({ status }) => status === 'waiting' && !params.has('another'));
  if (claim) return <ClaimStatus claim={claim} onChanged={() => claims.mutate()} />;

  // One who was paying as the last method was removed can still send their reference.
  if (methods.data.data.length > 0 || params.has('method')) {
    return <PaySteps methods={methods.data.data} onSent={() => claims.mutate()} />;
  }
  return (
    <Card>
      <EmptyState
        className="min-h-72"
        icon={<Wallet />}
        title={t('none')}
        description={t('none.text')}
        action={
          <Button asChild variant="secondary">
            <Link to={paths.pricing}>{t('seePlans')}</Link>
          </Button>
        }
      />
    </Card>
  );
}

export default function PayPage(): ReactElement {
  return (
    <PageFrame narrow title={t('title')} description={t('description')}>
      <Content />
    </PageFrame>
  );
}
