import { setImmediate } from 'node:timers/promises';
import type { UserRow } from '../../accounts/users.ts';
import type { Database } from '../../platform/database/tables.ts';
import { queueBulkMail, type Letter } from '../../platform/outbox/outbox.ts';
import type { Services } from '../../platform/services.ts';
import { readSite } from '../../platform/site/site.ts';
import { SHOWN_FOR, topicOf, usersIn, type AnnouncementRow } from './audiences.ts';
import { choicesOf } from './mail-choices.ts';
import { t } from './messages.ts';
import { readAnnouncementWording } from './texts.ts';

/** Few enough that no other write waits long for the transaction. */
const BATCH = 200;

async function lettersFor(
  trx: Database,
  { log, publicUrl }: Services,
  announced: AnnouncementRow,
  users: Pick<UserRow, 'id' | 'email' | 'language'>[],
): Promise<Letter[]> {
  if (users.length === 0) return [];
  const site = await readSite({ db: trx, log });
  const worded = await readAnnouncementWording(trx, [announced.id]);
  const choices = await choicesOf(
    trx,
    users.map(({ id }) => id),
  );
  return users.flatMap(({ id, email, language }) => {
    const choice = choices.find(({ user_id }) => user_id === id);
    if (!choice || choice.unsubscribed_at) return [];
    const link = `${publicUrl()}/unsubscribe?token=${choice.token}`;
    return {
      to: email,
      language,
      subject: () => worded(announced).title,
      text: () => t('mailText', { message: worded(announced).message, site: site.name, link }),
      // RFC 8058: the mail reader's own Unsubscribe button posts to this address.
      headers: {
        'List-Unsubscribe': `<${publicUrl()}/api/announcements/unsubscribe?token=${choice.token}>`,
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      },
    };
  });
}

/** The mails and the place reached are written together, so a crash or a second instance doubles none. */
async function queueBatch(trx: Database, services: Services, id: string): Promise<void> {
  const own = trx.updateTable('announcements').where('id', '=', id);
  const row = await own.set({ by_mail: 1 }).returningAll().executeTakeFirstOrThrow();
  if (row.mail_after === null) return;
  const now = services.now();
  const users = await usersIn(trx, row.audience, now)
    .select(['id', 'email', 'language'])
    .where('created_at', '<=', row.created_at)
    .where('id', '>', row.mail_after)
    .orderBy('id')
    .limit(BATCH)
    .execute();
  const letters = await lettersFor(trx, services, row, users);
  const expires_at = row.created_at + SHOWN_FOR;
  await queueBulkMail(trx, letters, now, { topic: topicOf(id), expires_at });
  const mail_after = users[BATCH - 1]?.id ?? null;
  await own.set({ mail_after, mails_queued: row.mails_queued + letters.length }).execute();
}

/** Puts the mail of each new announcement in the outbox, which sends it at its own pace. */
export async function queueAnnouncements(services: Services, signal: AbortSignal): Promise<void> {
  const { db } = services;
  while (!signal.aborted) {
    const next = await db
      .selectFrom('announcements')
      .select('id')
      .where('mail_after', 'is not', null)
      .orderBy('created_at')
      .executeTakeFirst();
    if (!next) return;
    await db.transaction().execute((trx) => queueBatch(trx, services, next.id));
    // SQLite answers without leaving the event loop, which would keep requests waiting.
    await setImmediate();
  }
}
