import { sql, type SqlBool } from 'kysely';
import type { z } from 'zod';
import { readLedgers } from '../billing/ledger.ts';
import { accessAt } from '../billing/timeline.ts';
import type { Tables } from '../database/tables.ts';
import type { Services } from '../services.ts';
import { DAY } from '../time.ts';
import type { User, usersListQuery } from './schemas.ts';
import { foldForSearch, isAdmin, type UserRow } from './users.ts';

function toProfile(services: Services, row: UserRow, ledger: Tables['ledger'][]): User {
  const now = services.now();
  const { planName, endsAt } = accessAt(ledger, now);
  return {
    id: row.id,
    first_name: row.first_name,
    last_name: row.last_name,
    email: row.email,
    is_admin: isAdmin(services.config, row.email),
    is_active_plan: planName !== null,
    active_plan: planName,
    validity: Math.max(0, Math.ceil(((endsAt ?? now) - now) / DAY)),
    expires_at: endsAt === null ? null : new Date(endsAt).toISOString(),
    trial_used: ledger.some((entry) => entry.source === 'trial'),
  };
}

export async function readProfile(services: Services, id: string): Promise<User> {
  const { db } = services;
  const row = await db
    .selectFrom('users')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  return toProfile(services, row, await readLedgers(db, [id]));
}

/** One page of users, newest first, whose name or e-mail holds the search text. */
export async function listProfiles(
  services: Services,
  { page_number, total_users: pageSize, search }: z.output<typeof usersListQuery>,
): Promise<{ users: User[]; total: number }> {
  const { db } = services;
  const pattern = `%${foldForSearch(search).replace(/[!%_]/g, '!$&')}%`;
  const everyone = db.selectFrom('users');
  const matches = search
    ? everyone.where(sql<SqlBool>`search_text like ${pattern} escape '!'`)
    : everyone;

  const { total } = await matches
    .select(db.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const skipped = (page_number - 1) * pageSize;
  if (skipped >= total) return { users: [], total };

  const rows = await matches
    .selectAll()
    .orderBy('created_at', 'desc')
    .orderBy('id', 'desc')
    .limit(pageSize)
    .offset(skipped)
    .execute();
  const entries = await readLedgers(
    db,
    rows.map((row) => row.id),
  );
  const users = rows.map((row) => {
    const ledger = entries.filter((entry) => entry.user_id === row.id);
    return toProfile(services, row, ledger);
  });
  return { users, total };
}
