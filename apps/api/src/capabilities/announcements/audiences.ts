import { usersMatching } from '../../accounts/user-filter.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { DAY } from '../../platform/runtime/time.ts';

export type AnnouncementRow = Tables['announcements'];

/** How long an announcement stays in the app, and its mail may wait to be sent. */
export const SHOWN_FOR = 14 * DAY;

export const topicOf = (id: string): string => `announcement:${id}`;

/** Who is in an audience now. A banned account is in none. */
export function usersIn(
  db: Database,
  audience: AnnouncementRow['audience'],
  now: number,
): ReturnType<typeof usersMatching> {
  return usersMatching(db, { status: audience }, now).where('banned_at', 'is', null);
}
