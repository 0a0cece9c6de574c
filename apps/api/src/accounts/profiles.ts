import { sql } from 'kysely';
import type { z } from 'zod';
import { readLedgers } from '../billing/ledger.ts';
import { planNotice } from '../billing/plan-notice.ts';
import { accessAt } from '../billing/timeline.ts';
import { trialKey } from '../billing/trial.ts';
import type { Tables } from '../database/tables.ts';
import type { Services } from '../services.ts';
import { DAY, isoTime } from '../time.ts';
import type { User, usersListQuery } from './schemas.ts';
import { countUsers, usersMatching } from './user-filter.ts';
import { isAdmin, type UserRow } from './users.ts';

function toProfile(
  { config, now: clock }: Services,
  row: UserRow,
  ledger: Tables['ledger'][],
  { isInChannel, trial_used }: { isInChannel: boolean; trial_used: boolean },
): User {
  const now = clock();
  const { planName, endsAt } = accessAt(ledger, now);
  const link = row.telegram_id === null ? 'unlinked' : isInChannel ? 'joined' : 'linked';
  return {
    id: row.id,
    first_name: row.first_name,
    last_name: row.last_name,
    email: row.email,
    is_admin: isAdmin(config, row.email),
    is_active_plan: planName !== null,
    active_plan: planName,
    validity: Math.max(0, Math.ceil(((endsAt ?? now) - now) / DAY)),
    expires_at: endsAt === null ? null : isoTime(endsAt),
    trial_used,
    plan_notice: planNotice(endsAt, now),
    is_banned: row.banned_at !== null,
    ban_reason: row.ban_reason,
    channel: config.TELEGRAM_BOT_TOKEN ? link : 'off',
  };
}

/** In the order of `rows`, with three reads at most, however many they are. */
export async function toProfiles(services: Services, rows: UserRow[]): Promise<User[]> {
  if (rows.length === 0) return [];
  const { db } = services;
  const ledgers = new Map(rows.map(({ id }): [string, Tables['ledger'][]] => [id, []]));
  for (const entry of await readLedgers(db, [...ledgers.keys()])) {
    ledgers.get(entry.user_id)?.push(entry);
  }
  // By address, so that a trial taken before the account was deleted and made again counts too.
  const trials = await db
    .selectFrom('ledger')
    .select('grant_key')
    // A literal, so that the planner can tell that the index of grants applies.
    .where('kind', '=', sql.lit('grant' as const))
    .where(
      'grant_key',
      'in',
      rows.map((row) => trialKey(row.email)),
    )
    .execute();
  const usedTrials = new Set(trials.map((trial) => trial.grant_key));
  const linked = rows.flatMap((row) => row.telegram_id ?? []);
  const roster = db
    .selectFrom('channel_roster')
    .select('telegram_id')
    .where((row) => row.and({ is_admitted: 1, channel_id: services.telegram?.channelId ?? 0 }));
  const admitted = linked.length ? await roster.where('telegram_id', 'in', linked).execute() : [];
  const inside = new Set<number | null>(admitted.map((entry) => entry.telegram_id));
  return rows.map((row) =>
    toProfile(services, row, ledgers.get(row.id) ?? [], {
      isInChannel: inside.has(row.telegram_id),
      trial_used: usedTrials.has(trialKey(row.email)),
    }),
  );
}

export async function readProfile(services: Services, id: string): Promise<User> {
  const rows = await services.db.selectFrom('users').selectAll().where('id', '=', id).execute();
  const [profile] = await toProfiles(services, rows);
  if (!profile) throw new Error('No user has this id.');
  return profile;
}

/** One page of the users with this status, newest first, whose name or e-mail holds the search. */
export async function listProfiles(
  services: Services,
  { page_number, total_users: pageSize, ...filter }: z.output<typeof usersListQuery>,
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
  return { users: await toProfiles(services, rows), total };
}
