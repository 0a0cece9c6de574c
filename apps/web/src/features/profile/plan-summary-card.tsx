import { Button, Card } from '@app/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../../paths.ts';
import { formatEndDate } from '../../plans/plan-text.ts';
import { useUser } from '../../session/use-user.ts';
import { Facts } from './facts.tsx';

export function PlanSummaryCard(): ReactElement {
  const { is_active_plan: active, active_plan, expires_at } = useUser();
  return (
    <Card
      title="Plan"
      actions={
        <Button asChild variant={active ? 'secondary' : 'primary'} size="sm">
          <Link to={paths.pricing}>{active ? 'Add days' : 'Choose a plan'}</Link>
        </Button>
      }
    >
      <Facts
        facts={{
          'Current plan': active_plan ?? 'None',
          ...(expires_at && {
            [active ? 'Access ends' : 'Access ended']: formatEndDate(expires_at),
          }),
          ...(active && { Renewal: 'Never automatic' }),
        }}
      />
    </Card>
  );
}
