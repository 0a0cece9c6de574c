import { sql, type SqlBool } from 'kysely';
import type { Database } from '../database/tables.ts';
import { escapeLike } from './user-filter.ts';
import { foldForSearch, type UserRow } from './users.ts';

const ERASED = '[erased]';

const literal = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

/** Each word of the names, whole, in any case and with or without its accents. */
function namePattern({ first_name, last_name }: UserRow): RegExp {
  const words = foldForSearch(`${first_name} ${last_name}`).match(/[\p{L}\p{M}]+/gu) ?? [];
  const spellings = words.map((word) => word.replace(/./gu, '$&\\p{M}*'));
  const letter = '[\\p{L}\\p{M}\\p{N}]';
  return new RegExp(`(?<!${letter})(?:${spellings.join('|') || '(?!)'})(?!${letter})`, 'giu');
}

/**
 * Takes a person out of what admins have typed: their address wherever it is, and their names from
 * their own references only, since others may share them.
 */
export async function scrubMentions(trx: Database, user: UserRow): Promise<void> {
  const address = new RegExp(`(?<![\\w.+-])${literal(user.email)}(?!\\.?[\\w-])`, 'gi');
  const names = namePattern(user);
  const scrub = (text: string, isTheirs: boolean): string => {
    const rest = text.replace(address, ERASED);
    return isTheirs ? rest.normalize('NFD').replace(names, ERASED).normalize('NFC') : rest;
  };
  const pattern = `%${escapeLike(user.email)}%`;

  const payments = await trx
    .selectFrom('manual_payments')
    .select(['grant_key', 'user_id', 'reference'])
    .where(sql<SqlBool>`(user_id = ${user.id} or lower(reference) like ${pattern} escape '!')`)
    .execute();
  for (const { grant_key, user_id, reference } of payments) {
    await trx
      .updateTable('manual_payments')
      .set({ reference: scrub(reference, user_id === user.id) })
      .where('grant_key', '=', grant_key)
      .execute();
  }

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
