import { sql, type SqlBool } from 'kysely';
import { escapeLike } from '../../platform/database/escape-like.ts';
import type { Database } from '../../platform/database/tables.ts';
import { sha256 } from '../../platform/runtime/digest.ts';
import { bareReference } from './reference.ts';

/** Anything shorter is found only whole, or a short name would bring up strangers' payments. */
const SHORTEST_PART = 6;
const MOST = 200;

/** The ids of those who paid with this reference, however it was pasted, or with a part of it. */
export async function findPayers(db: Database, search: string): Promise<string[]> {
  const bare = bareReference(search);
  const part = (text: string): string =>
    text.length < SHORTEST_PART ? escapeLike(text) : `%${escapeLike(text)}%`;
  const holds = (column: string, text: string): ReturnType<typeof sql<SqlBool>> =>
    sql<SqlBool>`lower(${sql.ref(column)}) like ${part(text.toLowerCase())} escape '!'`;

  const manual = await db
    .selectFrom('manual_payments')
    .select('user_id')
    .where((row) =>
      row.or([
        sql<SqlBool>`grant_key like ${`reference:${escapeLike(sha256(bare))}:%`} escape '!'`,
        holds('reference', search),
      ]),
    )
    .limit(MOST)
    .execute();
  const card = await db
    .selectFrom('payments')
    .innerJoin('orders', 'orders.id', 'payments.order_id')
    .select('orders.user_id')
    .where(holds('payments.id', search))
    .limit(MOST)
    .execute();
  return [...manual, ...card].map(({ user_id }) => user_id);
}
