import type { User } from '@app/api/contract';
import { Alert, ShortNotice } from '@app/ui';
import type { ReactElement, ReactNode } from 'react';
import { useMatch } from 'react-router-dom';
import { paths } from '../paths.ts';
import { LinkButton } from '../site/links.tsx';
import { t } from './messages.ts';
import { formatEndDate } from './plan-text.ts';

function useRenewButton(): ReactNode {
  return (
    !useMatch(paths.pricing) && (
      <LinkButton to={paths.pricing} size="sm">
        {t('renew')}
      </LinkButton>
    )
  );
}

/** Above the page, where there is room for it. */
export function PlanNotice({ user }: { user: User }): ReactNode {
  const renew = useRenewButton();
  if (!user.plan_notice || !user.expires_at) return null;
  // It is there on every page, so its role must not interrupt a screen reader.
  return (
    <Alert type="warning" role="note" className="mb-5 max-sm:hidden" action={renew}>
      {t(user.plan_notice, { date: formatEndDate(user.expires_at) })}
    </Alert>
  );
}

/** For a phone's top bar: above the page it would push the next stake off the first screen. */
export function ShortPlanNotice({ user }: { user: User }): ReactElement {
  const days = Math.max(user.validity, 1);
  return (
    <ShortNotice className="sm:hidden" action={useRenewButton()}>
      {user.plan_notice === 'ending' ? t('endingShort', { days }) : t('endedShort')}
    </ShortNotice>
  );
}
