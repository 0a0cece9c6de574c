import { Card, Facts } from '@app/ui';
import type { ReactElement } from 'react';
import { paths } from '../../paths.ts';
import { formatEndDate } from '../../plans/plan-text.ts';
import { useUser } from '../../session/use-user.ts';
import { LinkButton } from '../../site/links.tsx';
import { t } from './messages.ts';

export function PlanSummaryCard(): ReactElement {
  const { is_active_plan: active, active_plan, expires_at } = useUser();
  const endLabel = t(active ? 'accessEnds' : 'accessEnded');
  return (
    <Card
      title={t('plan')}
      actions={
        <LinkButton to={paths.pricing} variant={active ? 'secondary' : 'primary'} size="sm">
          {t(active ? 'addDays' : 'choosePlan')}
        </LinkButton>
      }
    >
      <Facts
        facts={[
          { label: t('currentPlan'), value: active_plan ?? t('none') },
          expires_at !== null && { label: endLabel, value: formatEndDate(expires_at) },
          active && { label: t('renewal'), value: t('neverAutomatic') },
        ]}
      />
    </Card>
  );
}
