import { Button, EmptyState } from '@app/ui';
import { CreditCard, Hourglass, LockKeyhole, Sparkles } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useClaims } from '../claims/use-claims.ts';
import { paths } from '../paths.ts';
import { useUser } from '../session/use-user.ts';
import { LinkButton } from '../site/links.tsx';
import { useClearingPlan } from './buying-notice.tsx';
import { ManageBilling } from './manage-billing.tsx';
import { t } from './messages.ts';
import PlanPicker from './plan-picker.tsx';
import { hasUnpaidRenewal } from './plan-notice.tsx';
import { WaitingClaim } from './waiting-claim.tsx';

const FRAME = { className: 'min-h-[60dvh]', headingLevel: 1 } as const;

/** Stands in for a paid page while the user has no active plan. */
export default function PlanRequired(): ReactElement {
  const user = useUser();
  const clearing = useClearingPlan();
  const claims = useClaims();
  const isClaimWaiting = claims.data?.data.some(({ status }) => status === 'waiting') ?? false;
  const [isAsked, setIsAsked] = useState<boolean | null>(null);
  // Someone who has paid and is waiting to hear is not shown the plans unless they ask.
  const picking = isAsked ?? (!claims.isLoading && !isClaimWaiting);
  const isNew = user.expires_at === null;

  if (clearing) {
    return (
      <EmptyState
        {...FRAME}
        icon={<Hourglass />}
        title={t('clearingTitle')}
        description={t('clearingText', { plan: clearing })}
        action={
          <LinkButton to={paths.contact} variant="secondary">
            {t('support')}
          </LinkButton>
        }
      />
    );
  }
  if (hasUnpaidRenewal(user)) {
    return (
      <EmptyState
        {...FRAME}
        icon={<CreditCard />}
        title={t('unpaidTitle')}
        description={t('unpaidText')}
        action={<ManageBilling>{t('payRenewal')}</ManageBilling>}
      />
    );
  }
  return (
    <>
      <WaitingClaim />
      <EmptyState
        {...FRAME}
        icon={isNew ? <Sparkles /> : <LockKeyhole />}
        title={t(isNew ? 'welcomeTitle' : 'requiredTitle')}
        description={t(isClaimWaiting ? 'claimText' : isNew ? 'welcomeText' : 'requiredText')}
        action={
          <Button
            variant={isClaimWaiting ? 'secondary' : 'primary'}
            onClick={() => setIsAsked(true)}
          >
            {t('choosePlan')}
          </Button>
        }
      />
      {picking && <PlanPicker onClose={() => setIsAsked(false)} />}
    </>
  );
}
