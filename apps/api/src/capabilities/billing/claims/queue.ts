import { sql, type SqlBool } from 'kysely';
import type { z } from 'zod';
import { foldForSearch } from '../../../accounts/users.ts';
import { escapeLike } from '../../../platform/database/escape-like.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { readPage, type Page } from '../../../platform/http/paging.ts';
import { sha256 } from '../../../platform/runtime/digest.ts';
import { referenceHash, squeezed } from '../reference.ts';
import type { QueuedClaim, queueQuery } from './schemas.ts';
import { toClaim } from './sending.ts';

export async function countWaiting(db: Database): Promise<number> {
  const { total } = await db
    .selectFrom('claims')
    .select(db.fn.countAll<number>().as('total'))
    .where('status', '=', 'waiting')
    .executeTakeFirstOrThrow();
  return total;
}

/** Those that wait come oldest first, and the rest newest first. */
export async function readQueue(
  db: Database,
  query: z.output<typeof queueQuery>,
): Promise<Page<QueuedClaim>> {
  const { status, search } = query;
  let claims = db.selectFrom('claims').innerJoin('users', 'users.id', 'claims.user_id');
  if (status !== 'all') claims = claims.where('claims.status', '=', status);
  if (search) {
    const pattern = `%${escapeLike(foldForSearch(search))}%`;
    claims = claims.where((row) =>
      row.or([
        sql<SqlBool>`search_text || ' ' || lower(reference) like ${pattern} escape '!'`,
        // A wallet or a bank rarely spells it as the buyer did.
        row('reference_hash', '=', referenceHash(search)),
        row('spelling_hash', '=', sha256(squeezed(search))),
      ]),
    );
  }
  const { total } = await claims
    .select(db.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const direction = status === 'waiting' ? 'asc' : 'desc';
  const ordered = claims
    .selectAll('claims')
    .select(['email', 'first_name', 'last_name', 'banned_at', 'deleted_at'])
    .orderBy('claims.created_at', direction)
    .orderBy('claims.id', direction);
  const page = await readPage(ordered, total, query);
  const data = page.data.map((row) => ({
    ...toClaim(row),
    name: `${row.first_name} ${row.last_name}`.trim(),
    email: row.deleted_at === null ? row.email : null,
    is_banned: row.banned_at !== null,
  }));
  return { ...page, data };
}
