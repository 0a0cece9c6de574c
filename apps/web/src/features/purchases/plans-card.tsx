import type { Purchases } from '@app/api/contract';
import { formatInstant } from '@app/messages/formats';
import { Badge, Button, Card, EmptyState, Item, ItemList } from '@app/ui';
import { CalendarClock } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../../paths.ts';
import { useUser } from '../../session/use-user.ts';
import { t } from './messages.ts';

function describe({ days_left: days, starts_at, ends_at }: Purchases['plans'][number]): string {
  const end = formatInstant(ends_at, 'zonedMoment');
  if (starts_at === null) return t('running.text', { days, end });
  return t('queued.text', { days, start: formatInstant(starts_at, 'longDay'), end });
}

export function PlansCard({ plans }: Pick<Purchases, 'plans'>): ReactElement {
  const isInGrace = useUser().renewal !== null;
  return (
    <Card flush title={t('plans')} description={plans.length > 1 && t('plans.description')}>
      {plans.length === 0 ? (
        <EmptyState
          icon={<CalendarClock />}
          title={t('plans.empty')}
          action={
            <Button asChild variant="secondary">
              <Link to={isInGrace ? paths.profile : paths.pricing}>
                {t(isInGrace ? 'seeRenewal' : 'seePlans')}
              </Link>
            </Button>
          }
        />
      ) : (
        <ItemList ordered>
          {plans.map((plan) => (
            <Item
              key={plan.id}
              title={plan.plan_name}
              description={describe(plan)}
              badge={
                plan.starts_at ? (
                  <Badge>{t('queued')}</Badge>
                ) : (
                  <Badge tone="accent">{t('running')}</Badge>
                )
              }
            />
          ))}
        </ItemList>
      )}
    </Card>
  );
}
