import { sql } from 'kysely';
import { lockUser, type UserRow } from '../../accounts/users.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import type { Services } from '../../platform/services.ts';
import { isRenewing, readSubscriptions, withGrace } from './grace.ts';
import { NOTICE_PERIOD } from './plan-notice.ts';
import { readPlans, type PlanRow } from './plans.ts';
import { withdrawReminders } from './reminders.ts';
import { accessAt, unusedAt } from './timeline.ts';

type Entry = Tables['ledger'];
type Listeners = Pick<Services, 'accessChanged'>;

export type Grant = Omit<Entry, 'position' | 'kind' | 'starts_at' | 'created_at'> &
  Partial<Pick<Entry, 'starts_at'>>;

export async function readLedgers(db: Database, userIds: string[]): Promise<Entry[]> {
  if (userIds.length === 0) return [];
  return db
    .selectFrom('ledger')
    .selectAll()
    .where('user_id', 'in', userIds)
    .orderBy('position')
    .execute();
}

/** Those of these keys that have granted. */
export async function readUsedKeys(db: Database, keys: string[]): Promise<Set<string>> {
  const grants = await db
    .selectFrom('ledger')
    .select('grant_key')
    // A literal, so that the planner can tell that the index of grants applies.
    .where('kind', '=', sql.lit('grant' as const))
    .where('grant_key', 'in', [...new Set(keys)])
    .execute();
  return new Set(grants.map(({ grant_key }) => grant_key));
}

interface Locked {
  user: UserRow;
  entries: Entry[];
}

async function lockLedger(trx: Database, userId: string): Promise<Locked> {
  return { user: await lockUser(trx, userId), entries: await readLedgers(trx, [userId]) };
}

/** When the last of the days that are not of the trial plan will be used up. */
function paidUntil(entries: Entry[], plans: PlanRow[], now: number): number | null {
  const trials = entries.filter((entry) =>
    plans.some(({ slug, is_trial }) => is_trial && slug === entry.plan_slug),
  );
  const unused = unusedAt(entries, now);
  const last = unused.findLastIndex(
    ({ grantKey }) => !trials.some((trial) => trial.grant_key === grantKey),
  );
  return last < 0 ? null : unused.slice(0, last + 1).reduce((end, { left }) => end + left, now);
}

type Access = Pick<UserRow, 'expires_at' | 'paid_until' | 'remind_at'>;

async function accessOf(trx: Database, { user, entries }: Locked, now: number): Promise<Access> {
  const renewing = (await readSubscriptions(trx, [user.id])).find(isRenewing);
  const daysEndAt = accessAt(entries, now).endsAt;
  const expires_at = withGrace(daysEndAt, renewing);
  const isPaidGrace = expires_at !== daysEndAt && entries.some((entry) => entry.source !== 'trial');
  return {
    expires_at,
    paid_until: isPaidGrace ? expires_at : paidUntil(entries, await readPlans(trx), now),
    // A plan that renews gives no warning of its end.
    remind_at: expires_at === null ? null : expires_at - (renewing ? 0 : NOTICE_PERIOD),
  };
}

/** The only place that changes anyone's access. */
async function storeAccess(
  trx: Database,
  services: Listeners,
  user: UserRow,
  access: Access,
): Promise<void> {
  await trx.updateTable('users').set(access).where('id', '=', user.id).execute();
  if (access.expires_at !== user.expires_at) await withdrawReminders(trx, user.id);
  await services.accessChanged(trx, user.id);
}

async function append(
  trx: Database,
  services: Listeners,
  { user, entries }: Locked,
  next: Grant & Pick<Entry, 'kind' | 'created_at'>,
): Promise<boolean> {
  const entry = await trx
    .insertInto('ledger')
    .values({ ...next, position: entries.length + 1 })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!entry) return false;
  const access = await accessOf(trx, { user, entries: [...entries, entry] }, entry.created_at);
  await storeAccess(trx, services, user, access);
  return true;
}

/** Gives or ends a renewal's grace. Call it in the transaction that changes a subscription. */
export async function refreshAccess(
  trx: Database,
  services: Listeners,
  userId: string,
  now: number,
): Promise<void> {
  const locked = await lockLedger(trx, userId);
  const access = await accessOf(trx, locked, now);
  const { expires_at, remind_at } = locked.user;
  if (access.expires_at === expires_at && (remind_at ?? access.remind_at) === access.remind_at)
    return;
  await storeAccess(trx, services, locked.user, access);
}

/** Adds days after those left, in a transaction. Returns false if this key has granted before. */
export async function addGrant(
  trx: Database,
  services: Listeners,
  grant: Grant,
  now: number,
): Promise<boolean> {
  const earlier = await lockLedger(trx, grant.user_id);
  return append(trx, services, earlier, { ...grant, kind: 'grant', created_at: now });
}

/** Takes a grant's unused time away or gives it back, in a transaction, unless that is done. */
export async function setReversed(
  trx: Database,
  services: Listeners,
  { user_id, grant_key }: Pick<Grant, 'user_id' | 'grant_key'>,
  isReversed: boolean,
  now: number,
): Promise<void> {
  const earlier = await lockLedger(trx, user_id);
  const last = earlier.entries.findLast((entry) => entry.grant_key === grant_key);
  if (!last || last.kind === 'withdrawal' || (last.kind === 'reversal') === isReversed) return;
  const kind = isReversed ? 'reversal' : 'restoration';
  await append(trx, services, earlier, { ...last, kind, created_at: now });
}

/** Takes a grant's unused time away for good, in a transaction. Returns false if that is done. */
export async function withdraw(
  trx: Database,
  services: Listeners,
  grant: Grant,
  now: number,
): Promise<boolean> {
  const earlier = await lockLedger(trx, grant.user_id);
  const last = earlier.entries.findLast((entry) => entry.grant_key === grant.grant_key);
  if (!last || last.kind === 'withdrawal') return false;
  return append(trx, services, earlier, { ...last, kind: 'withdrawal', created_at: now });
}
