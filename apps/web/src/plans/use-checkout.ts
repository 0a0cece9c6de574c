import type { Plan } from '@app/api/contract';
import { toast } from '@app/ui';
import { useEffect, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { ApiError, serverMessageOr } from '../api/api-error.ts';
import { startCheckout } from '../api/resources/checkout.ts';
import { useManualPayment } from '../api/resources/claims.ts';
import { refreshPlans } from '../api/resources/plans.ts';
import { payPath } from '../claims/claim-text.ts';
import { paths, planPath } from '../paths.ts';
import { headFor } from '../session/heading.ts';
import { currentToken } from '../session/session-store.ts';
import { t } from './messages.ts';

export interface Checkout {
  /** The id of the plan whose checkout is opening. */
  busyId: string | null;
  /** A plan as it was shown, when the server said that its terms had changed since. */
  outdated: Plan | null;
  choose: (plan: Plan) => Promise<void>;
}

/** Starts a plan's checkout, on the terms shown. A guest signs up first, and comes back to it. */
export function useCheckout(): Checkout {
  const navigate = useNavigate();
  const hasOtherWays = Boolean(useManualPayment().data?.data.methods.length);
  const [busyId, setBusyId] = useState<string | null>(null);
  const [outdated, setOutdated] = useState<Plan | null>(null);

  // Back from the payment page can restore this one as it was left, still "Processing...".
  useEffect(() => {
    const release = (): void => setBusyId(null);
    window.addEventListener('pageshow', release);
    return () => window.removeEventListener('pageshow', release);
  }, []);

  async function choose(plan: Plan): Promise<void> {
    const { stripe_product_id: id, price, currency, days, renews } = plan;
    if (!currentToken()) {
      headFor(planPath(id));
      return navigate(paths.signUp);
    }
    setBusyId(id);
    setOutdated(null);
    try {
      const url = await startCheckout(id, { price, currency, days, renews });
      if (url.startsWith('/')) return navigate(url);
      toast.success(t('checkoutCreated'));
      return location.assign(url);
    } catch (error) {
      const code = error instanceof ApiError ? error.code : undefined;
      if (code === 'payments_not_set_up' && hasOtherWays) return navigate(payPath(id));
      // A plan that was changed or withdrawn must not stay on screen as it was.
      if (code === 'plan_changed' || code === 'validation_failed') await refreshPlans();
      if (code === 'plan_changed') setOutdated(plan);
      else toast.error(serverMessageOr(error, t('checkoutFailed')));
      return setBusyId(null);
    }
  }
  return { busyId, outdated, choose };
}
