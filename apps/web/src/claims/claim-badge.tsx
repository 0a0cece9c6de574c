import type { Claim } from '@app/api/contract';
import { Badge } from '@app/ui';
import type { ReactElement } from 'react';
import { t } from './messages.ts';

const TONES = {
  waiting: 'warning',
  approved: 'accent',
  refused: 'loss',
  withdrawn: 'neutral',
} as const;

export function ClaimBadge({ status }: Pick<Claim, 'status'>): ReactElement {
  return <Badge tone={TONES[status]}>{t(`status.${status}`)}</Badge>;
}
