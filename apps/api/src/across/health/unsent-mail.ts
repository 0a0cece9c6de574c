import { sql } from 'kysely';
import { z } from 'zod';
import { findUser } from '../../accounts/users.ts';
import { applyChange, USER, type Change, type Deed } from '../../platform/audit/audit.ts';
import type { Database } from '../../platform/database/tables.ts';
import { ApiError, invalid } from '../../platform/http/api-error.ts';
import { call, type Calls } from '../../platform/http/calls.ts';
import { pageCounts, pageQuery, type Page, type PageQuery } from '../../platform/http/paging.ts';
import { messageReply, ok, successReply } from '../../platform/http/replies.ts';
import { isoMoment, text } from '../../platform/input/fields.ts';
import type { Mail } from '../../platform/outbox/mailer.ts';
import { queueItem } from '../../platform/outbox/outbox.ts';
import { isoTime } from '../../platform/runtime/time.ts';
import { t } from './messages.ts';

const unsentMail = z.object({
  id: z.string(),
  to: z.string(),
  subject: z.string().nullable().describe('Null for a mail with a last date, such as a code.'),
  attempts: z.number(),
  last_error: z.string(),
  created_at: isoMoment,
  next_try_at: isoMoment.nullable().describe('Null once it is no longer tried.'),
  can_retry: z.boolean(),
});
export type UnsentMail = z.infer<typeof unsentMail>;

const mailRequest = z.object({ id: text(() => t('mailLabel'), 100) });

interface Row {
  id: string;
  recipient: string | null;
  payload: string | null;
  expires_at: number | null;
  attempts: number;
  last_error: string;
  created_at: number;
  run_at: number | null;
}

/** What has stopped, and what has failed at least once and is still tried. */
const UNSENT = sql`(
  select id, recipient, payload, null as expires_at, attempts, last_error, created_at, null as run_at
  from undelivered_mail
  union all
  select id, null, payload, expires_at, attempts, last_error, created_at, run_at
  from outbox where kind = 'mail' and last_error is not null
) as unsent`;

function toUnsentMail({ recipient, payload, expires_at, run_at, ...row }: Row): UnsentMail {
  const mail = payload === null ? undefined : (JSON.parse(payload) as Mail);
  return {
    ...row,
    to: recipient ?? mail?.to ?? '',
    subject: (expires_at === null && mail?.subject) || null,
    created_at: isoTime(row.created_at),
    next_try_at: run_at === null ? null : isoTime(run_at),
    can_retry: mail !== undefined,
  };
}

async function readUnsent(db: Database, query: PageQuery): Promise<Page<UnsentMail>> {
  const { page_number, per_page } = query;
  const counted = await sql<{ total: number }>`select count(*) as total from ${UNSENT}`.execute(db);
  const total = counted.rows[0]?.total ?? 0;
  const { rows } = await sql<Row>`select * from ${UNSENT} order by created_at desc, id
    limit ${per_page} offset ${(page_number - 1) * per_page}`.execute(db);
  return { data: rows.map(toUnsentMail), total, total_pages: Math.ceil(total / per_page) };
}

async function requireUnsent(trx: Database, id: string): Promise<UnsentMail> {
  const [row] = (await sql<Row>`select * from ${UNSENT} where id = ${id}`.execute(trx)).rows;
  if (!row) throw new ApiError('not_found', () => t('mailGone'));
  return toUnsentMail(row);
}

async function deedOf(
  trx: Database,
  key: 'retriedMail' | 'droppedMail',
  to: string,
): Promise<Deed> {
  const user = await findUser(trx, to);
  const summary = t(key, { recipient: user ? USER : t('noAccount') });
  return { area: 'system', summary, user_id: user?.id };
}

function retry(id: string): Change {
  return async (trx, now) => {
    const { to, can_retry } = await requireUnsent(trx, id);
    if (!can_retry) throw invalid(() => ({ id: t('mailErased') }));
    await trx.updateTable('outbox').set({ run_at: now }).where('id', '=', id).execute();
    const stopped = await trx
      .deleteFrom('undelivered_mail')
      .where('id', '=', id)
      .returning(['payload', 'about'])
      .executeTakeFirst();
    if (stopped?.payload) {
      const mail = { about: stopped.about, payload: JSON.parse(stopped.payload) as Mail };
      await queueItem(trx, { ...mail, kind: 'mail', topic: null, expires_at: null }, now);
    }
    return deedOf(trx, 'retriedMail', to);
  };
}

function drop(id: string): Change {
  return async (trx) => {
    const { to } = await requireUnsent(trx, id);
    for (const table of ['outbox', 'undelivered_mail'] as const) {
      await trx.deleteFrom(table).where('id', '=', id).execute();
    }
    return deedOf(trx, 'droppedMail', to);
  };
}

export const unsentMailCalls = {
  'GET /admin/mail': call({
    access: 'admin',
    summary: 'Mail that has failed or has been given up, newest first',
    query: pageQuery,
    reply: successReply(z.array(unsentMail)).extend(pageCounts),
    handle: async ({ query }, { db }) => ({
      ...ok(() => t('unsentMail'), null),
      ...(await readUnsent(db, query)),
    }),
  }),

  'POST /admin/mail/retry': call({
    access: 'admin',
    summary: 'Try an undelivered mail again now',
    body: mailRequest,
    reply: messageReply,
    async handle({ caller, body }, services) {
      await applyChange(services, caller.id, retry(body.id));
      void services.jobs.outbox.run();
      void services.jobs.bulkMail.run();
      return ok(() => t('mailQueued'), null);
    },
  }),

  'DELETE /admin/mail': call({
    access: 'admin',
    summary: 'Drop an undelivered mail',
    body: mailRequest,
    reply: messageReply,
    async handle({ caller, body }, services) {
      await applyChange(services, caller.id, drop(body.id));
      return ok(() => t('mailDropped'), null);
    },
  }),
} satisfies Calls;
