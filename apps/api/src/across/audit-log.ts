import { sql, type SqlBool } from 'kysely';
import { mentionsOf } from '../accounts/mentions.ts';
import type { UserRow } from '../accounts/users.ts';
import { USER } from '../platform/audit/audit.ts';
import type { Database } from '../platform/database/tables.ts';
import { readPage, type Page } from '../platform/http/paging.ts';
import { dated, isoTime } from '../platform/runtime/time.ts';
import type { Word } from '../platform/runtime/wording.ts';
import { entriesMatching, type AuditQuery } from './audit-search.ts';
import { t } from './messages.ts';
import type { AuditEntry } from './schemas.ts';

export async function readAudit(
  db: Database,
  page: AuditQuery,
  word: Word,
): Promise<Page<AuditEntry>> {
  const log = entriesMatching(db, page);
  const { total } = await log
    .select(db.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const { data: rows, ...counts } = await readPage(
    log.selectAll().orderBy('position', 'desc'),
    total,
    page,
  );
  const ids = rows.flatMap(({ admin_id, user_id }) => [admin_id, user_id ?? admin_id]);
  const users = db.selectFrom('users').select(['id', 'email']).where('deleted_at', 'is', null);
  const people = ids.length ? await users.where('id', 'in', ids).execute() : [];
  const emailOf = (id: string): string | undefined =>
    people.find((person) => person.id === id)?.email;
  // A summary is stored in English, so what goes into it is English too.
  const nameOf = (id: string): string => emailOf(id) ?? t('deletedAccount');

  const data = rows.map(({ position, admin_id, user_id, area, summary, reason, created_at }) => ({
    id: String(position),
    created_at: isoTime(created_at),
    admin: emailOf(admin_id) ?? word(() => t('deletedAccount')),
    area,
    summary: user_id === null ? summary : summary.replace(USER, () => nameOf(user_id)),
    reason,
  }));
  return { data, ...counts };
}

/** Takes a deleted person out of the log. */
export async function scrubAudit(trx: Database, user: UserRow): Promise<void> {
  const { pattern, scrub } = mentionsOf(user);
  const typed = sql`lower(summary || ' ' || coalesce(reason, ''))`;
  const entries = await trx
    .selectFrom('audit_log')
    .select(['position', 'user_id', 'summary', 'reason'])
    .where(sql<SqlBool>`(user_id = ${user.id} or ${typed} like ${pattern} escape '!')`)
    .execute();
  for (const { position, user_id, summary, reason } of entries) {
    const isTheirs = user_id === user.id;
    await trx
      .updateTable('audit_log')
      .set({
        // The rest of a summary is our own wording, which a name such as Day must not spoil.
        summary: scrub(summary, false).replace(/(?<=reference ").*/s, (quoted) =>
          scrub(quoted, isTheirs),
        ),
        reason: isTheirs || reason === null ? null : scrub(reason, false),
      })
      .where('position', '=', position)
      .execute();
  }
}

/** What the staff did to one user, oldest first. Not the inbox, where anyone can use their address. */
export async function readStaffActions(db: Database, { id, email }: UserRow): Promise<object[]> {
  const actions = await db
    .selectFrom('audit_log')
    .select(['summary', 'reason', 'created_at'])
    .where('user_id', '=', id)
    .where('area', '!=', 'inbox')
    .orderBy('position')
    .execute();
  return dated(
    actions.map((action) => ({
      ...action,
      summary: action.summary.replace(USER, () => email),
    })),
  );
}
