import type { User } from '@app/api/contract';
import { Alert, Button } from '@app/ui';
import type { ReactElement, ReactNode } from 'react';
import { Link, useMatch } from 'react-router-dom';
import { paths } from '../paths.ts';
import { formatEndDate } from './plan-text.ts';

function Renew(): ReactElement {
  return (
    <Button asChild size="sm">
      <Link to={paths.pricing}>Renew</Link>
    </Button>
  );
}

/** Above the page, where there is room for it. */
export function PlanNotice({ user }: { user: User }): ReactNode {
  const onPricing = useMatch(paths.pricing);
  if (!user.plan_notice || !user.expires_at) return null;
  const date = formatEndDate(user.expires_at);
  return (
    <Alert
      type="warning"
      // It is there on every page, so it must not interrupt a screen reader.
      role="note"
      className="mb-5 max-sm:hidden"
      action={!onPricing && <Renew />}
    >
      {user.plan_notice === 'ending'
        ? `Your plan ends on ${date}. New days are added after those you have left.`
        : `Your plan ended on ${date}. Your record is kept.`}
    </Alert>
  );
}

/** For a phone's top bar: above the page it would push the next stake off the first screen. */
export function ShortPlanNotice({ user }: { user: User }): ReactElement {
  const onPricing = useMatch(paths.pricing);
  const left = user.validity > 1 ? `in ${user.validity} days` : 'within a day';
  return (
    <div role="note" className="flex flex-1 items-center justify-between gap-2 sm:hidden">
      <p className="text-xs font-medium text-balance text-warning">
        {user.plan_notice === 'ending' ? `Your plan ends ${left}` : 'Your plan has ended'}
      </p>
      {!onPricing && <Renew />}
    </div>
  );
}
