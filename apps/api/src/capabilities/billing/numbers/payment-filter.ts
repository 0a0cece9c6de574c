import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { foldForSearch } from '../../../accounts/users.ts';
import { escapeLike } from '../../../platform/database/escape-like.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { invalid } from '../../../platform/http/api-error.ts';
import { DAY } from '../../../platform/runtime/time.ts';
import { t } from './messages.ts';
import { movementsIn, type Movements } from './movements.ts';
import type { PaymentFilter } from './schemas.ts';

/** @param before Leaves out what moved at or after this time. */
export type Matching = (before?: number) => Movements;

const MOST_IDS = 2000;

/** A few ids are looked up once, for every query that follows. Many stay a subquery. */
async function resolved(db: Database, ids: RawBuilder<{ id: string }>): Promise<unknown> {
  const { rows } = await sql<{ id: string }>`${ids} limit ${MOST_IDS}`.execute(db);
  // The empty id, which nobody has, because PostgreSQL takes no empty list.
  return rows.length < MOST_IDS ? sql.join(['', ...rows.map(({ id }) => id)]) : ids;
}

/** Finding the buyers first spares looking up the reference of every other payment. */
async function searchFor(db: Database, search: string): Promise<RawBuilder<SqlBool>> {
  const part = (text: string): string => `%${escapeLike(text)}%`;
  const holdsIt = (column: string): RawBuilder<SqlBool> =>
    sql`lower(${sql.ref(column)}) like lower(${part(search)}) escape '!'`;
  const named = await resolved(
    db,
    sql`select id from users where search_text like ${part(foldForSearch(search))} escape '!'`,
  );
  const payers = await resolved(
    db,
    sql`select user_id as id from manual_payments where ${holdsIt('reference')}
      union all
      select user_id from orders where id in (select order_id from payments where ${holdsIt('payments.id')})`,
  );
  return sql`(user_id in (${named}) or (user_id in (${payers}) and ${holdsIt('reference')}))`;
}

export async function movementsMatching(
  db: Database,
  { search, from, to, plan, method, kind }: PaymentFilter,
): Promise<Matching> {
  if (from && to && to < from) throw invalid(() => ({ to: t('backwards') }));
  const isFound = search ? await searchFor(db, search) : undefined;
  return (before = Number.MAX_SAFE_INTEGER) => {
    let movements = movementsIn(db, {
      from: from ? Date.parse(from) : 0,
      to: to ? Math.min(before, Date.parse(to) + DAY) : before,
    });
    if (plan) movements = movements.where('plan_slug', '=', plan);
    if (method) movements = movements.where('method', '=', method);
    if (kind) movements = movements.where('kind', '=', kind);
    return isFound ? movements.where(isFound) : movements;
  };
}
