import type { User } from '@app/api/contract';
import { EmptyState, type EmptyStateProps } from '@app/ui';
import { CircleCheck, Clock, Tag, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import type { Outcome } from '../../api/resources/checkout.ts';
import { JoinChannel } from '../../channel/join-channel.tsx';
import { paths } from '../../paths.ts';
import { formatEndDate } from '../../plans/plan-text.ts';
import { t } from './messages.ts';
import { waysOn } from './ways-on.tsx';

function accessOf({ is_active_plan, expires_at, renewal }: User): string {
  if (renewal?.status === 'renewing')
    return t('renewingText', { plan: renewal.plan_name, date: formatEndDate(renewal.due_at) });
  if (!expires_at) return t('noAccess');
  return t(is_active_plan ? 'accessRuns' : 'accessEnded', { date: formatEndDate(expires_at) });
}

function granted(title: string, description: string): EmptyStateProps {
  const action = (
    <>
      {waysOn('dashboard')}
      <JoinChannel variant="secondary" />
    </>
  );
  return { tone: 'success', icon: <CircleCheck />, title, description, action };
}

function resultOf(outcome: Outcome): EmptyStateProps | null {
  const { user } = outcome;
  const access = accessOf(user);
  const action = waysOn('choosePlan');
  switch (outcome.status) {
    case 'none':
      return user.is_active_plan
        ? granted(t('activeTitle'), t('activeText', { plan: user.active_plan ?? '', access }))
        : { icon: <Tag />, title: t('inactiveTitle'), description: t('inactiveText'), action };
    case 'paid': {
      const { plan_name: plan, first_charge_at: first } = outcome;
      if (!first) return granted(t('paidTitle'), t('paidText', { plan, access }));
      const isWaiting = user.renewal?.status === 'renewing' && user.renewal.due_at === first;
      const text = t('subscribedText', { plan, date: formatEndDate(first) });
      return granted(
        t(isWaiting ? 'subscribedTitle' : 'checkedOutTitle'),
        isWaiting ? text : access,
      );
    }
    case 'reversed':
      return {
        icon: <Undo2 />,
        title: t('reversedTitle'),
        description: t('reversedText', { access }),
        action: waysOn('choosePlan', 'support'),
      };
    case 'expired':
      return { icon: <Clock />, title: t('expiredTitle'), description: t('expiredText'), action };
    default:
      return null;
  }
}

/** How a checkout ended. One that failed has a page of its own. */
export function Settled({ outcome }: { outcome: Outcome }): ReactElement {
  const result = resultOf(outcome);
  const planId = outcome.status === 'failed' ? outcome.plan_id : undefined;
  return result ? (
    <EmptyState headingLevel={1} {...result} />
  ) : (
    <Navigate to={paths.paymentError} state={{ planId }} replace />
  );
}
