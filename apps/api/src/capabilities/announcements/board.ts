import { lockCaller } from '../../accounts/users.ts';
import type { Database } from '../../platform/database/tables.ts';
import type { Caller } from '../../platform/http/caller.ts';
import type { Wording } from '../../platform/runtime/wording.ts';
import { SHOWN_FOR, type AnnouncementRow } from './audiences.ts';
import type { Announcement } from './schemas.ts';
import { readAnnouncementWording } from './texts.ts';

function audiencesOf({ expires_at }: Caller, now: number): AnnouncementRow['audience'][] {
  if (expires_at === null) return ['all'];
  return ['all', expires_at > now ? 'active' : 'lapsed'];
}

/** What is meant for the caller as they stand now, made since they joined, and not dismissed. */
export async function readBoard(
  db: Database,
  caller: Caller,
  now: number,
): Promise<Wording<Announcement[]>> {
  const joined = db.selectFrom('users').select('created_at').where('id', '=', caller.id);
  const dismissed = db
    .selectFrom('dismissed_announcements')
    .select('announcement_id')
    .where('user_id', '=', caller.id);
  const rows = await db
    .selectFrom('announcements')
    .select(['id', 'title', 'message', 'created_at'])
    .where('created_at', '>', now - SHOWN_FOR)
    .where('created_at', '>=', joined)
    .where('withdrawn_at', 'is', null)
    .where('audience', 'in', audiencesOf(caller, now))
    .where('id', 'not in', dismissed)
    .orderBy('created_at', 'desc')
    .execute();
  const worded = await readAnnouncementWording(
    db,
    rows.map(({ id }) => id),
  );
  return () =>
    rows.map((row) => ({ ...worded(row), created_at: new Date(row.created_at).toISOString() }));
}

export function dismiss(db: Database, userId: string, id: string): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await lockCaller(trx, userId);
    const known = await trx
      .selectFrom('announcements')
      .select('id')
      .where('id', '=', id)
      .executeTakeFirst();
    if (!known) return;
    await trx
      .insertInto('dismissed_announcements')
      .values({ user_id: userId, announcement_id: id })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
}

export async function listDismissed(db: Database, userId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('dismissed_announcements')
    .innerJoin('announcements', 'id', 'announcement_id')
    .select('title')
    .where('user_id', '=', userId)
    .orderBy('created_at')
    .execute();
  return rows.map(({ title }) => title);
}
