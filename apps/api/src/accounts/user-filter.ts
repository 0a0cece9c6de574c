import { sql, type SelectQueryBuilder, type SqlBool } from 'kysely';
import { escapeLike } from '../platform/database/escape-like.ts';
import type { Database, Tables } from '../platform/database/tables.ts';
import { DAY } from '../platform/runtime/time.ts';
import type { UserStatus } from './schemas.ts';
import { foldForSearch } from './users.ts';

type Users = SelectQueryBuilder<Tables, 'users', object>;

export interface UserFilter {
  status: UserStatus;
  search?: string;
  /** Users whom the search has found some other way, such as by a payment's reference. */
  foundIds?: string[];
}

/** The one meaning of each status, for the list, its export and the figures. */
export function usersMatching(
  db: Database,
  { status, search, foundIds = [] }: UserFilter,
  now: number,
): Users {
  const all = db.selectFrom('users').where('deleted_at', 'is', null);
  const unbanned = all.where('banned_at', 'is', null);
  const active = unbanned.where('expires_at', '>', now);
  const users = {
    all,
    active,
    trial: active.where((row) =>
      row.or([row('paid_until', 'is', null), row('paid_until', '<=', now)]),
    ),
    ending: active.where('expires_at', '<=', now + 7 * DAY),
    lapsed: unbanned.where('expires_at', '<=', now),
    no_plan: unbanned.where('expires_at', 'is', null),
    banned: all.where('banned_at', 'is not', null),
  }[status];
  if (!search) return users;
  const pattern = `%${escapeLike(foldForSearch(search))}%`;
  const isNamed = sql<SqlBool>`search_text like ${pattern} escape '!'`;
  return users.where((row) =>
    foundIds.length ? row.or([isNamed, row('id', 'in', foundIds)]) : isNamed,
  );
}

export async function countUsers(db: Database, filter: UserFilter, now: number): Promise<number> {
  const { total } = await usersMatching(db, filter, now)
    .select(db.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  return total;
}
