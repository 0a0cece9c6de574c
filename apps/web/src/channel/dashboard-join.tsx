import type { User } from '@app/api/contract';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { JoinChannel as Join } from './join-channel.tsx';

// On a weak network the button is left out, rather than have the tracker fail with it.
const JoinChannel = lazy<typeof Join>(() =>
  import('./join-channel.tsx').then(
    (loaded) => ({ default: loaded.JoinChannel }),
    () => ({ default: () => null }),
  ),
);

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
