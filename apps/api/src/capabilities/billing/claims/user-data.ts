import { sql, type SqlBool } from 'kysely';
import { mentionsOf } from '../../../accounts/mentions.ts';
import type { UserRow } from '../../../accounts/users.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { isoTime } from '../../../platform/runtime/time.ts';
import type { Services } from '../../../platform/services.ts';
import { forgetHits } from '../../../platform/throttle/throttle.ts';
import { readOwnClaims } from './sending.ts';

export async function readClaimsRecord(
  { db }: Services,
  { id }: UserRow,
): Promise<Record<string, unknown>> {
  const quotes = await db
    .selectFrom('quotes')
    .select(['plan_name', 'days', 'amount', 'currency', 'expires_at'])
    .where('user_id', '=', id)
    .execute();
  return {
    claims: await readOwnClaims(db, id),
    held_prices: quotes.map((quote) => ({ ...quote, expires_at: isoTime(quote.expires_at) })),
  };
}

export async function eraseClaims(trx: Database, user: UserRow): Promise<void> {
  await forgetHits(trx, user.id);
  await trx.deleteFrom('quotes').where('user_id', '=', user.id).execute();
  await trx
    .deleteFrom('claims')
    .where('user_id', '=', user.id)
    .where('status', '!=', 'approved')
    .execute();
  await scrubClaims(trx, user);
}

/** An approved claim outlasts the account, as its payment does, but not what it says of the person. */
export async function scrubClaims(trx: Database, user: UserRow): Promise<void> {
  const { pattern, scrub } = mentionsOf(user);
  const typed = sql`lower(reference || ' ' || coalesce(reason, ''))`;
  const claims = await trx
    .selectFrom('claims')
    .select(['id', 'user_id', 'reference', 'reason'])
    .where(sql<SqlBool>`(user_id = ${user.id} or ${typed} like ${pattern} escape '!')`)
    .execute();
  for (const { id, user_id, reference, reason } of claims) {
    await trx
      .updateTable('claims')
      .set({
        reference: scrub(reference, user_id === user.id),
        reason: reason && scrub(reason, false),
      })
      .where('id', '=', id)
      .execute();
  }
}
