import { toast } from '@app/ui';
import { lazy, Suspense, useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import type { SignedIn } from '../../api/resources/sign-in.ts';
import { paths } from '../../paths.ts';
import { homeOf } from '../../routing/guards.tsx';
import { headFor, heading } from '../../session/heading.ts';
import { beginSession, hasAccess } from '../../session/session-store.ts';
import { setUser } from '../../session/use-user.ts';
import { awaitCode } from './awaited-code.ts';
import { t } from './messages.ts';
import { keepAddress, keepApplication } from './typed-forms.ts';

const PlanPicker = lazy(() => import('../../plans/plan-picker.tsx'));

type Enter = (signedIn: SignedIn, greeting?: string) => Promise<void>;

/** Takes someone on to where they were heading. With no plan and nowhere to go, the picker opens. */
export function useEnter(): [enter: Enter, picker: ReactElement] {
  const navigate = useNavigate();
  const [pickingPlan, setPickingPlan] = useState(false);

  const enter: Enter = async ({ access_token: token, ...user }, greeting) => {
    const address = heading();
    headFor(null);
    awaitCode(null);
    keepApplication(null);
    keepAddress('');
    await setUser(token, user);
    beginSession(token);

    const isLapsed = !hasAccess(user) && user.expires_at !== null;
    if (isLapsed && !address && !user.clearing_payment) toast.error(t('planNotActive'));
    else if (greeting || hasAccess(user) || isLapsed) toast.success(greeting ?? t('signedIn'));
    else toast.success(t('welcome', { name: user.first_name }));

    if (address || hasAccess(user)) await navigate(address ?? homeOf(user), { replace: true });
    else setPickingPlan(true);
  };

  const toPricing = (): void => void navigate(paths.pricing, { replace: true });
  return [
    enter,
    <Suspense key="picker">{pickingPlan && <PlanPicker onClose={toPricing} />}</Suspense>,
  ];
}
