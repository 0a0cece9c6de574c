import type { CheckoutReply, CheckoutRequest, Plan, UserReply } from '@app/api/contract';
import { PlanCard, PlanCardSkeleton, PlanGrid, toast } from '@app/ui';
import { useEffect, useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { ApiError, serverMessageOr } from '../api/api-error.ts';
import { ME, request } from '../api/client.ts';
import { LoadFailure } from '../api/load-failure.tsx';
import { useApi } from '../api/use-api.ts';
import { paths } from '../paths.ts';
import { currentToken } from '../session/session-store.ts';
import { formatPrice } from './plan-text.ts';
import { usePlans } from './use-plans.ts';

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
      const body: CheckoutRequest = { plan_id };
      const { data } = await request<CheckoutReply>('/payment/create-checkout-session', {
        method: 'POST',
        body,
      });
      toast.success('Checkout created successfully');
      return data.checkout_url.startsWith('/')
        ? navigate(data.checkout_url)
        : location.assign(data.checkout_url);
    } catch (error) {
      toast.error(serverMessageOr(error, 'Something went wrong!'));
      return setBusyId(null);
    }
  }
  return { busyId, choose };
}

/** The plans on sale. Choosing one starts its checkout, or leads a guest to sign up. */
export function PlanCards({ variant }: { variant: 'picker' | 'pricing' }): ReactElement {
  const read = usePlans();
  const trialUsed = useApi<UserReply>(ME).data?.data.trial_used ?? false;
  const { busyId, choose } = useCheckout();
  const plans = read.data?.data;

  if (plans ? plans.length === 0 : read.error) {
    const error = read.error ?? new ApiError(200, { message: 'No plans found' });
    const failed = { error, isValidating: read.isValidating, mutate: read.mutate };
    return <LoadFailure title="The plans could not be loaded" read={failed} />;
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
          period={`${plan.days} days`}
          description={plan.description}
          features={plan.features}
          trial={plan.is_trial}
          trialDays={plan.days}
          popular={plan.is_popular}
          chooseLabel={plan.is_trial && trialUsed ? 'Trial already used' : 'Choose'}
          busy={busyId === plan.stripe_product_id}
          disabled={busyId !== null || (plan.is_trial && trialUsed)}
          onChoose={() => void choose(plan)}
        />
      )) ?? [1, 2, 3, 4].map((key) => <PlanCardSkeleton key={key} variant={variant} />)}
    </PlanGrid>
  );
}
