import type { User } from '@app/api/contract';
import { lazy, Suspense, useState, type ReactNode } from 'react';

const JoinChannel = lazy(async () => ({
  default: (await import('./join-channel.tsx')).JoinChannel,
}));

/**
 * Join, on the dashboard, fetched only for a member who is outside the channel. It stays mounted
 * once they are in, so that its dialog can say so.
 */
export function DashboardJoin({ user, className }: { user: User; className: string }): ReactNode {
  const isOutside = user.channel === 'unlinked' || user.channel === 'linked';
  const [isNeeded, setIsNeeded] = useState(false);
  if (isOutside && user.is_active_plan && !isNeeded) setIsNeeded(true);
  return (
    isNeeded && (
      <Suspense fallback={<div className={`h-11 ${className}`} />}>
        <JoinChannel variant="secondary" size="sm" className={className} />
      </Suspense>
    )
  );
}
