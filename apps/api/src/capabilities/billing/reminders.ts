import { setImmediate } from 'node:timers/promises';
import { recipientOf } from '../../accounts/recipients.ts';
import type { Database } from '../../platform/database/tables.ts';
import { mailItem, queueItem, type Letter } from '../../platform/outbox/outbox.ts';
import { timeInWords } from '../../platform/runtime/time.ts';
import type { Services } from '../../platform/services.ts';
import { readSite } from '../../platform/site/site.ts';
import { t } from './messages.ts';
import { NOTICE_PERIOD, planNotice } from './plan-notice.ts';

const reminderTopic = (userId: string): string => `reminder:${userId}`;

/** Call it when a user is banned or their end of access moves: an unsent reminder would mislead. */
export async function withdrawReminders(trx: Database, userId: string): Promise<void> {
  const { numDeletedRows } = await trx
    .deleteFrom('outbox')
    .where('topic', '=', reminderTopic(userId))
    .executeTakeFirstOrThrow();
  if (numDeletedRows === 0n) return;
  // They never got it, so it is due again if the end moves back.
  await trx.updateTable('users').set({ last_reminder: null }).where('id', '=', userId).execute();
}

/** An end moves back when Stripe gives up on a renewal, which may be after its grace has run out. */
function hasHeardOfEnd(lastReminder: string | null, endsAt: number): boolean {
  const [notice, end] = lastReminder?.split(':') ?? [];
  return notice === 'ended' && Number(end) >= endsAt;
}

async function remind(trx: Database, services: Services, id: string, now: number): Promise<void> {
  const row = trx.updateTable('users').where('id', '=', id);
  // Clearing the time claims the reminder among instances, and locks the user.
  const user = await row
    .set({ remind_at: null })
    .where('remind_at', '<=', now)
    .returningAll()
    .executeTakeFirst();
  if (!user || user.expires_at === null || user.deleted_at !== null) return;

  const endsAt = user.expires_at;
  const notice = planNotice(endsAt, now);
  if (!notice) {
    await row.set({ remind_at: endsAt - NOTICE_PERIOD }).execute();
    return;
  }
  if (hasHeardOfEnd(user.last_reminder, endsAt)) return;
  const last_reminder = `${notice}:${endsAt}`;
  await row.set({ last_reminder, remind_at: notice === 'ending' ? endsAt : null }).execute();
  if (last_reminder === user.last_reminder || user.banned_at !== null) return;

  const { name: site } = await readSite({ db: trx, log: services.log });
  const link = `${services.publicUrl()}/pricing`;
  const letter: Letter =
    notice === 'ending'
      ? {
          ...recipientOf(user),
          subject: () => t('endingSubject', { site }),
          text: () => t('endingText', { end: timeInWords(endsAt), link }),
        }
      : {
          ...recipientOf(user),
          subject: () => t('endedSubject', { site }),
          text: () => t('endedText', { end: timeInWords(endsAt), link }),
        };
  const expires_at = notice === 'ending' ? endsAt : null;
  await queueItem(trx, { ...mailItem(letter), topic: reminderTopic(id), expires_at }, now);
}

/** Queues each reminder that is due, once. */
export async function queueReminders(services: Services, signal: AbortSignal): Promise<void> {
  const { db } = services;
  const now = services.now();
  while (!signal.aborted) {
    const due = await db
      .selectFrom('users')
      .select('id')
      .where('remind_at', '<=', now)
      .orderBy('remind_at')
      .limit(1)
      .executeTakeFirst();
    if (!due) return;
    await db.transaction().execute((trx) => remind(trx, services, due.id, now));
    // SQLite answers without waiting, so a long run would otherwise keep requests out.
    await setImmediate();
  }
}
