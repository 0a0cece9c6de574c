import { Card, type LinkComponent } from '@app/ui';
import type { ReactElement } from 'react';
import { formatDate } from '../../dates.ts';
import type { BreachCounts } from '../../limits/judge-day.ts';
import { BreachBadges } from './breach-badges.tsx';
import { t } from './messages.ts';

export interface LimitBreachesProps {
  /** The days on which a limit was passed. */
  days: readonly (BreachCounts & { date: string })[];
  /** Where a day leads. */
  hrefOf: (date: string) => string;
  /** Draws each link, so that any router can. A plain `<a>` by default. */
  linkComponent?: LinkComponent;
}

/** The days with trades against the trader's own limits. With none it draws nothing. */
export function LimitBreaches(props: LimitBreachesProps): ReactElement | null {
  const Anchor = props.linkComponent ?? 'a';
  if (props.days.length === 0) return null;
  return (
    <Card flush title={t('breaches')} description={t('breaches.about')}>
      <ul className="tk:max-h-80 tk:overflow-y-auto">
        {props.days.map((day) => (
          <li key={day.date} className="tk:not-last:border-b">
            <Anchor
              href={props.hrefOf(day.date)}
              className="tk:flex tk:min-h-12 tk:flex-wrap tk:items-center tk:justify-between tk:gap-x-4 tk:px-4 tk:py-2 tk:text-sm tk:font-medium tk:-outline-offset-2 tk:transition-colors tk:hover:bg-subtle tk:sm:px-5"
            >
              <span>{formatDate(day.date)}</span> <BreachBadges counts={day} />
            </Anchor>
          </li>
        ))}
      </ul>
    </Card>
  );
}
