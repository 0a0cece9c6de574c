import type { z } from 'zod';
import type { usersListQuery } from '../accounts/schemas.ts';
import { owesFactor } from '../accounts/second-factor/staff-rule.ts';
import { roleOf } from '../accounts/staff.ts';
import { countUsers, usersMatching } from '../accounts/user-filter.ts';
import type { UserRow } from '../accounts/users.ts';
import { findLocale, type Language } from '../platform/runtime/languages.ts';
import type { Services } from '../platform/services.ts';
import { fromEach } from './capabilities.ts';
import type { User } from './schemas.ts';

/** In the order of `rows`, with the same few reads, however many they are. */
export async function toProfiles(
  services: Services,
  rows: UserRow[],
  language: Language,
): Promise<User[]> {
  if (rows.length === 0) return [];
  const parts = await fromEach(({ profile }) => profile?.read(services, rows, language));
  return rows.map((row, index) => {
    const role = roleOf(services.config, row);
    const account = {
      id: row.id,
      first_name: row.first_name,
      last_name: row.last_name,
      email: row.email,
      language: findLocale(row.language)?.code ?? null,
      is_admin: role !== null,
      role,
      is_banned: row.banned_at !== null,
      ban_reason: row.ban_reason,
    };
    return Object.assign(account, ...parts.map((part) => part[index]));
  });
}

/** `language` is the reader's, who may be of the staff. */
export async function readProfile(
  services: Services,
  id: string,
  language: Language,
): Promise<User> {
  const rows = await services.db.selectFrom('users').selectAll().where('id', '=', id).execute();
  const [profile] = await toProfiles(services, rows, language);
  if (!profile) throw new Error('No user has this id.');
  const owes = profile.role !== null && (await owesFactor(services.db, id));
  return owes ? { ...profile, needs_second_factor: true } : profile;
}

/** One page of the users with this status, newest first, whose name or e-mail holds the search. */
export async function listProfiles(
  services: Services,
  { page_number, total_users: pageSize, ...filter }: z.output<typeof usersListQuery>,
  language: Language,
): Promise<{ users: User[]; total: number }> {
  const { db } = services;
  const now = services.now();
  const total = await countUsers(db, filter, now);
  const skipped = (page_number - 1) * pageSize;
  if (skipped >= total) return { users: [], total };

  const rows = await usersMatching(db, filter, now)
    .selectAll()
    .orderBy('created_at', 'desc')
    .orderBy('id', 'desc')
    .limit(pageSize)
    .offset(skipped)
    .execute();
  return { users: await toProfiles(services, rows, language), total };
}
