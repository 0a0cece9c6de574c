import type { Plan } from '@app/api/contract';
import { PlanCard, PlanCardSkeleton, PlanGrid, toast } from '@app/ui';
import { useEffect, useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { ApiError, serverMessageOr } from '../api/api-error.ts';
import { LoadFailure } from '../api/load-failure.tsx';
import { startCheckout } from '../api/resources/checkout.ts';
import { useMe } from '../api/resources/me.ts';
import { usePlans } from '../api/resources/plans.ts';
import { paths } from '../paths.ts';
import { currentToken } from '../session/session-store.ts';
import { t } from './messages.ts';
import { formatPrice } from './plan-text.ts';

function useCheckout(): { busyId: string | null; choose: (plan: Plan) => Promise<void> } {
  const navigate = useNavigate();
  const [busyId, setBusyId] = useState<string | null>(null);

  // Back from the payment page can restore this one as it was left, still "Processing...".
  useEffect(() => {
    const release = (): void => setBusyId(null);
    window.addEventListener('pageshow', release);
    return () => window.removeEventListener('pageshow', release);
  }, []);

  async function choose({ stripe_product_id: plan_id }: Plan): Promise<void> {
    if (!currentToken()) return navigate(paths.signUp);
    setBusyId(plan_id);
    try {
      const url = await startCheckout(plan_id);
      toast.success(t('checkoutCreated'));
      return url.startsWith('/') ? navigate(url) : location.assign(url);
    } catch (error) {
      toast.error(serverMessageOr(error, t('checkoutFailed')));
      return setBusyId(null);
    }
  }
  return { busyId, choose };
}

/** The plans on sale. Choosing one starts its checkout, or leads a guest to sign up. */
export function PlanCards({ variant }: { variant: 'picker' | 'pricing' }): ReactElement {
  const read = usePlans();
  const trialUsed = useMe().data?.data.trial_used ?? false;
  const { busyId, choose } = useCheckout();
  const plans = read.data?.data;

  if (plans ? plans.length === 0 : read.error) {
    const error = read.error ?? new ApiError(200, { message: t('noPlans') });
    const failed = { error, isValidating: read.isValidating, mutate: read.mutate };
    return <LoadFailure title={t('plansFailed')} read={failed} />;
  }
  return (
    <PlanGrid aria-busy={!plans}>
      {plans?.map((plan) => (
        <PlanCard
          key={plan.stripe_product_id}
          variant={variant}
          headingLevel={variant === 'picker' ? 3 : 2}
          name={plan.name}
          price={formatPrice(plan)}
          period={t('period', { days: plan.days })}
          description={plan.description}
          features={plan.features}
          trial={plan.is_trial}
          trialDays={plan.days}
          popular={plan.is_popular}
          chooseLabel={plan.is_trial && trialUsed ? t('trialUsed') : undefined}
          busy={busyId === plan.stripe_product_id}
          disabled={busyId !== null || (plan.is_trial && trialUsed)}
          onChoose={() => void choose(plan)}
        />
      )) ?? [1, 2, 3, 4].map((key) => <PlanCardSkeleton key={key} variant={variant} />)}
    </PlanGrid>
  );
}
