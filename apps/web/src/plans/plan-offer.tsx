import type { Plan, User } from '@app/api/contract';
import { PlanCard, type PlanCardProps } from '@app/ui';
import type { ReactElement } from 'react';
import { useMe } from '../api/resources/me.ts';
import { t } from './messages.ts';
import { formatEndDate, formatPrice } from './plan-text.ts';
import type { Checkout } from './use-checkout.ts';

/** Why this user cannot choose this plan, as its button says it. */
function obstacleOf(plan: Plan, user: User | undefined): string | undefined {
  if (plan.is_trial) return user?.trial_used ? t('trialUsed') : undefined;
  if (user?.clearing_payment) return t('waitForClearing');
  const isRenewing = user?.renewal && user.renewal.status !== 'cancelled';
  return plan.renews && isRenewing ? t('alreadyRenewing') : undefined;
}

function termsOf(plan: Plan, user: User | undefined): string | undefined {
  if (plan.is_trial) return undefined;
  const terms = { price: formatPrice(plan), days: plan.days };
  if (!plan.renews) return t('onceTerms');
  return user?.first_charge_at
    ? t('laterRenewalTerms', { ...terms, date: formatEndDate(user.first_charge_at) })
    : t('renewalTerms', terms);
}

interface PlanOfferProps extends Pick<
  PlanCardProps,
  'variant' | 'headingLevel' | 'chooseLabel' | 'emphasised'
> {
  plan: Plan;
  checkout: Checkout;
}

/** One plan as this user can buy it, with what they would agree to beside the button. */
export function PlanOffer({ plan, checkout, chooseLabel, ...card }: PlanOfferProps): ReactElement {
  const user = useMe({ revalidateIfStale: false }).data?.data;
  const { busyId, outdated, choose } = checkout;
  const obstacle = obstacleOf(plan, user);
  const before = outdated?.stripe_product_id === plan.stripe_product_id ? outdated : null;
  const notice = before
    ? t('planChanged', {
        price: formatPrice(before),
        days: before.days,
        renews: String(before.renews),
      })
    : undefined;
  return (
    <PlanCard
      {...card}
      name={plan.name}
      price={formatPrice(plan)}
      period={t('period', { days: plan.days })}
      description={plan.description}
      features={plan.features}
      trial={plan.is_trial}
      trialDays={plan.days}
      popular={plan.is_popular}
      terms={termsOf(plan, user)}
      notice={notice}
      chooseLabel={obstacle ?? chooseLabel}
      busy={busyId === plan.stripe_product_id}
      disabled={busyId !== null || obstacle !== undefined}
      onChoose={() => void choose(plan)}
    />
  );
}
