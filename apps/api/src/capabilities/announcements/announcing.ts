import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import type { Change } from '../../platform/audit/audit.ts';
import type { Database } from '../../platform/database/tables.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { readOwnTextRows, type OwnTextRow } from '../../platform/site/own-texts.ts';
import { SHOWN_FOR, topicOf, usersIn, type AnnouncementRow } from './audiences.ts';
import { t } from './messages.ts';
import type { AdminAnnouncements, announceRequest } from './schemas.ts';
import { firstTexts } from './texts.ts';

const LISTED = 50;

const find = (trx: Database, id: string): Promise<AnnouncementRow | undefined> =>
  trx.selectFrom('announcements').selectAll().where('id', '=', id).executeTakeFirst();

export function announce({
  by_mail,
  translations = [],
  ...typed
}: z.output<typeof announceRequest>): Change {
  return async (trx, created_at) => {
    const row = { ...typed, by_mail: Number(by_mail) };
    const texts = firstTexts(typed, translations);
    const earlier = await find(trx, row.id);
    if (earlier) {
      const isRepeat = Object.entries(row).every(
        ([name, value]) => earlier[name as keyof typeof row] === value,
      );
      const saved = await readOwnTextRows(trx, { kind: 'announcement', subject: row.id });
      const isSaved = (text: OwnTextRow): boolean =>
        saved.some((each) => isDeepStrictEqual({ ...each }, text));
      if (isRepeat && texts.every(isSaved)) return null;
      throw new ApiError('idempotency_key_reused', () => t('idReused'));
    }
    await trx
      .insertInto('announcements')
      .values({ ...row, created_at, mail_after: by_mail ? '' : null, mails_queued: 0 })
      .execute();
    if (texts.length > 0) await trx.insertInto('own_texts').values(texts).execute();
    return { area: 'content', summary: t('auditSent', { ...typed, by_mail: String(by_mail) }) };
  };
}

/** Takes it out of the app, with whatever mail has not gone yet. */
export function withdraw({ id }: { id: string }): Change {
  return async (trx, withdrawn_at) => {
    const row = await find(trx, id);
    if (!row) throw new ApiError('not_found', () => t('gone'));
    if (row.withdrawn_at !== null) return null;
    const own = trx.updateTable('announcements').where('id', '=', id);
    // First, for the row's lock: the job that queues its mail holds the same one.
    await own.set({ withdrawn_at, mail_after: null }).execute();
    const unsent = await trx
      .deleteFrom('outbox')
      .where('topic', '=', topicOf(id))
      .executeTakeFirst();
    await own
      .set((was) => ({ mails_queued: was('mails_queued', '-', Number(unsent.numDeletedRows)) }))
      .execute();
    return { area: 'content', summary: t('auditWithdrawn', row) };
  };
}

export async function readAnnouncements({ db, now: clock }: Services): Promise<AdminAnnouncements> {
  const now = clock();
  const total = db.fn.countAll<number>().as('total');
  const rows = await db
    .selectFrom('announcements')
    .selectAll()
    .orderBy('created_at', 'desc')
    .limit(LISTED)
    .execute();
  const waiting = await db
    .selectFrom('outbox')
    .select(['topic', total])
    .where('topic', 'like', topicOf('%'))
    .groupBy('topic')
    .execute();
  const count = async (audience: AnnouncementRow['audience']): Promise<number> =>
    (await usersIn(db, audience, now).select(total).executeTakeFirstOrThrow()).total;
  return {
    audiences: {
      all: await count('all'),
      active: await count('active'),
      lapsed: await count('lapsed'),
    },
    announcements: rows.map((row) => ({
      ...row,
      created_at: new Date(row.created_at).toISOString(),
      status: row.withdrawn_at ? 'withdrawn' : row.created_at > now - SHOWN_FOR ? 'shown' : 'ended',
      mail: row.by_mail
        ? {
            queued: row.mails_queued,
            waiting: waiting.find(({ topic }) => topic === topicOf(row.id))?.total ?? 0,
            is_queueing: row.mail_after !== null,
          }
        : null,
    })),
  };
}
