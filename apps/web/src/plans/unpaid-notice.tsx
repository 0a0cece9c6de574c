import { Alert } from '@app/ui';
import type { ReactNode } from 'react';
import { useMe } from '../api/resources/me.ts';
import { ManageBilling } from './manage-billing.tsx';
import { t } from './messages.ts';
import { hasUnpaidRenewal } from './plan-notice.tsx';

/** Above the plans, for a member whose grace has run out while Stripe still tries their card. */
export function UnpaidNotice(): ReactNode {
  const user = useMe({ revalidateIfStale: false }).data?.data;
  if (!user?.renewal || user.is_active_plan || !hasUnpaidRenewal(user)) return null;
  return (
    <Alert
      type="warning"
      title={t('unpaidTitle')}
      action={<ManageBilling size="sm">{t('payRenewal')}</ManageBilling>}
    >
      {t('unpaidOrOther', { plan: user.renewal.plan_name })}
    </Alert>
  );
}
