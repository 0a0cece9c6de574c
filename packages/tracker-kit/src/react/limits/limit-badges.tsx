import { Badge } from '@app/ui';
import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import type { LimitKind } from '../../limits/limits.ts';
import { t } from './messages.ts';

export interface LimitBadgesProps {
  /** The limits that one trade passed. */
  kinds: readonly LimitKind[] | undefined;
}

/** Marks a trade that was placed against the trader's own limits. */
export function LimitBadges({ kinds = [] }: LimitBadgesProps): ReactElement {
  return (
    <>
      {kinds.map((kind) => (
        <Badge key={kind} tone="warning">
          <TriangleAlert />
          {t(`badge.${kind}`)}
        </Badge>
      ))}
    </>
  );
}
