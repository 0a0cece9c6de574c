import type { User } from '@app/api/contract';
import { formatInstant } from '@app/messages/formats';
import { Alert, ShortNotice } from '@app/ui';
import type { ReactElement, ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { paths } from '../paths.ts';
import { LinkButton } from '../site/links.tsx';
import { t } from './notice/messages.ts';

type Notice = 'clearing' | 'unpaid' | 'ending' | 'ended';

export function hasUnpaidRenewal({ renewal }: User): boolean {
  return renewal?.status === 'failed' || renewal?.status === 'needs_action';
}

/** What stands above every page. Someone whose payment is on its way is not asked to renew. */
export function noticeOf(user: User): Notice | null {
  if (user.clearing_payment) return user.is_active_plan ? 'clearing' : null;
  if (hasUnpaidRenewal(user)) return user.is_active_plan ? 'unpaid' : null;
  return user.plan_notice;
}

function useWayOut(notice: Notice | null): ReactNode {
  const { pathname } = useLocation();
  const to = notice === 'unpaid' ? paths.profile : paths.pricing;
  if (notice === 'clearing' || pathname === to) return null;
  return (
    <LinkButton to={to} size="sm">
      {t(notice === 'unpaid' ? 'seeRenewal' : 'renew')}
    </LinkButton>
  );
}

/** Above the page, where there is room for it. */
export function PlanNotice({ user }: { user: User }): ReactNode {
  const notice = noticeOf(user);
  const action = useWayOut(notice);
  if (!notice || !user.expires_at) return null;
  const end = {
    date: formatInstant(user.expires_at, 'longDay'),
    time: formatInstant(user.expires_at, 'zonedTime'),
  };
  const type = notice === 'clearing' ? 'info' : 'warning';
  // It is there on every page, so its role must not interrupt a screen reader.
  return (
    <Alert type={type} role="note" className="mb-5 max-sm:hidden" action={action}>
      {notice === 'clearing' ? t('clearing') : t(notice, end)}
    </Alert>
  );
}

/** For a phone's top bar: above the page it would push the next stake off the first screen. */
export function ShortPlanNotice({ user }: { user: User }): ReactElement {
  const notice = noticeOf(user) ?? 'ended';
  const days = Math.max(user.validity, 1);
  return (
    <ShortNotice className="sm:hidden" action={useWayOut(notice)}>
      {notice === 'ending' ? t('endingShort', { days }) : t(`${notice}Short`)}
    </ShortNotice>
  );
}
