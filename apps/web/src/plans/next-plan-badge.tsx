import type { User } from '@app/api/contract';
import { Badge } from '@app/ui';
import type { ReactNode } from 'react';
import { t } from './messages.ts';

/** Names a plan that is bought and has not begun, beside the one that runs. */
export function NextPlanBadge({ user: { next_plan } }: { user: User }): ReactNode {
  return next_plan && <Badge tone="accent">{t('thenPlan', { plan: next_plan })}</Badge>;
}
