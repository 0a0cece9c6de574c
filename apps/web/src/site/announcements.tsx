import { Announcement } from '@app/ui';
import type { ReactNode } from 'react';
import { dismissAnnouncement, useAnnouncements } from '../api/resources/announcements.ts';
import { useAction } from '../api/use-action.ts';

/** The newest announcement that has not been dismissed. */
export function Announcements({ className }: { className: string }): ReactNode {
  const read = useAnnouncements();
  const newest = read.data?.data.announcements[0];
  const [dismiss] = useAction(async () => {
    if (newest) await dismissAnnouncement(newest.id);
    await read.mutate();
  });
  return newest && <Announcement {...newest} className={className} onDismiss={dismiss} />;
}
