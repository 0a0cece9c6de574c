import { Badge } from '@app/ui';
import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import type { BreachCounts } from '../../limits/judge-day.ts';
import { t } from './messages.ts';

/** How many of a day's trades passed each limit. With none it draws nothing. */
export function BreachBadges({ counts }: { counts: BreachCounts }): ReactElement | null {
  const passed = (['weekly_loss', 'pause'] as const).filter((kind) => counts[kind] > 0);
  if (passed.length === 0) return null;
  return (
    <span className="tk:flex tk:flex-wrap tk:gap-1.5 tk:py-1">
      {passed.map((kind) => (
        <Badge key={kind} tone="warning">
          <TriangleAlert />
          {t(`count.${kind}`, { count: counts[kind] })}
        </Badge>
      ))}
    </span>
  );
}
