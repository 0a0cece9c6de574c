import { Alert, Dialog, PlanCardSkeleton } from '@app/ui';
import type { ReactElement } from 'react';
import { LoadFailure } from '../../api/load-failure.tsx';
import { usePlan } from '../../api/resources/plans.ts';
import { BuyingNotice } from '../../plans/buying-notice.tsx';
import { PayAnotherWay } from '../../plans/pay-another-way.tsx';
import { PlanOffer } from '../../plans/plan-offer.tsx';
import { useCheckout } from '../../plans/use-checkout.ts';
import { useToken } from '../../session/session-store.ts';
import { t } from './messages.ts';

function Offer({ id }: { id: string }): ReactElement {
  const read = usePlan(id);
  const checkout = useCheckout();
  const isGuest = useToken() === null;
  const plan = read.data?.data;
  if (read.error?.status === 422) return <Alert type="warning">{t('notOnSale')}</Alert>;
  if (read.error && !plan) return <LoadFailure title={t('planFailed')} read={read} />;
  const step = isGuest ? 'signUp' : plan?.is_trial ? 'trial' : 'pay';
  return (
    <div className="flex flex-col gap-6">
      <BuyingNotice />
      {plan ? (
        <PlanOffer
          plan={plan}
          checkout={checkout}
          variant="picker"
          emphasised
          chooseLabel={t('carryOn', { step })}
        />
      ) : (
        <PlanCardSkeleton variant="picker" />
      )}
      {plan && !plan.is_trial && <PayAnotherWay planId={id} headingLevel={3} />}
    </div>
  );
}

/** One plan at its own address: where a new member carries on, and how a hidden plan is sold. */
export function ChosenPlan({ id, onClose }: { id: string; onClose: () => void }): ReactElement {
  return (
    <Dialog open onOpenChange={onClose} title={t('chosenTitle')}>
      <Offer id={id} />
    </Dialog>
  );
}
