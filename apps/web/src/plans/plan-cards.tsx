import { PlanCardSkeleton, PlanGrid } from '@app/ui';
import type { ReactElement } from 'react';
import { ApiError } from '../api/api-error.ts';
import { LoadFailure } from '../api/load-failure.tsx';
import { usePlans } from '../api/resources/plans.ts';
import { t } from './messages.ts';
import { PlanOffer } from './plan-offer.tsx';
import { useCheckout } from './use-checkout.ts';

/** The plans on sale. Choosing one starts its checkout, or leads a guest to sign up. */
export function PlanCards({ variant }: { variant: 'picker' | 'pricing' }): ReactElement {
  const read = usePlans();
  const checkout = useCheckout();
  const plans = read.data?.data;

  if (plans ? plans.length === 0 : read.error) {
    const error = read.error ?? new ApiError(200, { message: t('noPlans') });
    const failed = { error, isValidating: read.isValidating, mutate: read.mutate };
    return <LoadFailure title={t('plansFailed')} read={failed} />;
  }
  return (
    <PlanGrid aria-busy={!plans}>
      {plans?.map((plan) => (
        <PlanOffer
          key={plan.stripe_product_id}
          plan={plan}
          checkout={checkout}
          variant={variant}
          headingLevel={variant === 'picker' ? 3 : 2}
        />
      )) ?? [1, 2, 3, 4].map((key) => <PlanCardSkeleton key={key} variant={variant} />)}
    </PlanGrid>
  );
}
