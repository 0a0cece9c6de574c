import { Button, EmptyState } from '@app/ui';
import { CreditCard, Hourglass, LockKeyhole, Sparkles } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { paths } from '../paths.ts';
import { useUser } from '../session/use-user.ts';
import { LinkButton } from '../site/links.tsx';
import { useClearingPlan } from './buying-notice.tsx';
import { ManageBilling } from './manage-billing.tsx';
import { t } from './messages.ts';
import PlanPicker from './plan-picker.tsx';
import { hasUnpaidRenewal } from './plan-notice.tsx';

const FRAME = { className: 'min-h-[60dvh]', headingLevel: 1 } as const;

/** Stands in for a paid page while the user has no active plan. */
export default function PlanRequired(): ReactElement {
  const user = useUser();
  const clearing = useClearingPlan();
  const [picking, setPicking] = useState(true);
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
        title={t('unpaidShort')}
        description={t('unpaidText')}
        action={<ManageBilling>{t('payRenewal')}</ManageBilling>}
      />
    );
  }
  return (
    <>
      <EmptyState
        {...FRAME}
        icon={isNew ? <Sparkles /> : <LockKeyhole />}
        title={t(isNew ? 'welcomeTitle' : 'requiredTitle')}
        description={t(isNew ? 'welcomeText' : 'requiredText')}
        action={<Button onClick={() => setPicking(true)}>{t('choosePlan')}</Button>}
      />
      {picking && <PlanPicker onClose={() => setPicking(false)} />}
    </>
  );
}
