import type { User } from '@app/api/contract';
import { Alert, Card, Facts, type FactsProps } from '@app/ui';
import type { ReactElement } from 'react';
import { paths } from '../../paths.ts';
import { ManageBilling } from '../../plans/manage-billing.tsx';
import { t as planText } from '../../plans/messages.ts';
import { hasUnpaidRenewal } from '../../plans/plan-notice.tsx';
import { formatEndDate, formatPrice } from '../../plans/plan-text.ts';
import { useUser } from '../../session/use-user.ts';
import { LinkButton } from '../../site/links.tsx';
import { t } from './messages.ts';

function factsOf(user: User): FactsProps['facts'] {
  const { is_active_plan: active, active_plan, next_plan, expires_at, renewal } = user;
  const plan =
    active_plan && next_plan
      ? planText('planThenNext', { plan: active_plan, next: next_plan })
      : active_plan;
  const terms = renewal
    ? planText('renewalState', { ...renewal, price: formatPrice(renewal) })
    : t('neverAutomatic');
  const end =
    renewal?.status === 'renewing'
      ? { label: planText('nextCharge'), value: formatEndDate(renewal.due_at) }
      : expires_at !== null && {
          label: t(active ? 'accessEnds' : 'accessEnded'),
          value: formatEndDate(expires_at),
        };
  return [
    { label: t('currentPlan'), value: plan ?? t('none') },
    (active || Boolean(renewal)) && { label: t('renewal'), value: terms },
    end,
  ];
}

export function PlanSummaryCard(): ReactElement {
  const user = useUser();
  const { is_active_plan: active, renewal, clearing_payment } = user;
  const isUnpaid = hasUnpaidRenewal(user);
  return (
    <Card
      title={t('plan')}
      actions={
        !isUnpaid && (
          <LinkButton to={paths.pricing} variant={active ? 'secondary' : 'primary'} size="sm">
            {t(active ? 'addDays' : 'choosePlan')}
          </LinkButton>
        )
      }
    >
      <div className="flex flex-col gap-4">
        <Facts facts={factsOf(user)} />
        {clearing_payment && !active && (
          <Alert title={planText('clearingTitle')}>
            {planText('clearingText', { plan: clearing_payment.plan_name })}
          </Alert>
        )}
        {renewal && (
          <div className="grid sm:justify-start">
            <ManageBilling variant={isUnpaid ? 'primary' : 'secondary'}>
              {planText('manage', { status: renewal.status })}
            </ManageBilling>
          </div>
        )}
      </div>
    </Card>
  );
}
