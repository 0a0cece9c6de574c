import { randomUUID } from 'node:crypto';
import type { Insertable } from 'kysely';
import { searchText, type UserRow } from '../../accounts/users.ts';
import { NOTICE_PERIOD } from '../../capabilities/billing/plan-notice.ts';
import type { Database } from '../../platform/database/tables.ts';
import { DAY } from '../../platform/runtime/time.ts';
import type { Services } from '../../platform/services.ts';
import { grantFor, type Row } from './judge.ts';

function accountFor(
  { email, first_name, last_name, days_left }: Row,
  now: number,
): Insertable<UserRow> {
  const names = { first_name: first_name || (email.split('@')[0] ?? ''), last_name };
  const end = days_left > 0 ? now + days_left * DAY : null;
  return {
    ...names,
    id: randomUUID(),
    email,
    password_hash: '',
    search_text: searchText(names, email),
    expires_at: end,
    paid_until: end,
    remind_at: end && end - NOTICE_PERIOD,
    created_at: now,
  };
}

/**
 * Makes accounts with their days, as `createUser` and `addGrant` would in five times as many
 * queries. Returns them by address, without any whose address was taken meanwhile.
 */
export async function openAccounts(
  trx: Database,
  services: Services,
  rows: Row[],
): Promise<Map<string, UserRow>> {
  if (rows.length === 0) return new Map();
  const now = services.now();
  const users = await trx
    .insertInto('users')
    .values(rows.map((row) => accountFor(row, now)))
    .onConflict((conflict) => conflict.column('email').doNothing())
    .returningAll()
    .execute();
  const opened = new Map(users.map((user) => [user.email, user]));
  const grants = rows.flatMap((row) => {
    const user = opened.get(row.email);
    if (!user || row.days_left === 0) return [];
    return { ...grantFor(row, user.id), position: 1, kind: 'grant' as const, created_at: now };
  });
  if (grants.length > 0) await trx.insertInto('ledger').values(grants).execute();
  for (const { user_id } of grants) await services.accessChanged(trx, user_id);
  return opened;
}
