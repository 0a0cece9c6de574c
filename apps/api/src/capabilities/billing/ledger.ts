import { lockUser } from '../../accounts/users.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import type { Services } from '../../platform/services.ts';
import { NOTICE_PERIOD } from './plan-notice.ts';
import { readPlans, type PlanRow } from './plans.ts';
import { withdrawReminders } from './reminders.ts';
import { accessAt, unusedAt } from './timeline.ts';

type Entry = Tables['ledger'];
type Listeners = Pick<Services, 'accessChanged'>;

export type Grant = Omit<Entry, 'position' | 'kind' | 'created_at'>;

export async function readLedgers(db: Database, userIds: string[]): Promise<Entry[]> {
  if (userIds.length === 0) return [];
  return db
    .selectFrom('ledger')
    .selectAll()
    .where('user_id', 'in', userIds)
    .orderBy('position')
    .execute();
}

async function lockLedger(trx: Database, userId: string): Promise<Entry[]> {
  await lockUser(trx, userId);
  return readLedgers(trx, [userId]);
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

/** The only place that changes anyone's access. */
async function append(
  trx: Database,
  services: Listeners,
  earlier: Entry[],
  next: Omit<Entry, 'position'>,
): Promise<boolean> {
  const entry = await trx
    .insertInto('ledger')
    .values({ ...next, position: earlier.length + 1 })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!entry) return false;
  const entries = [...earlier, entry];
  const { endsAt } = accessAt(entries, entry.created_at);
  await trx
    .updateTable('users')
    .set({
      expires_at: endsAt,
      paid_until: paidUntil(entries, await readPlans(trx), entry.created_at),
      remind_at: endsAt === null ? null : endsAt - NOTICE_PERIOD,
    })
    .where('id', '=', entry.user_id)
    .execute();
  if (endsAt !== accessAt(earlier, entry.created_at).endsAt) {
    await withdrawReminders(trx, entry.user_id);
  }
  await services.accessChanged(trx, entry.user_id);
  return true;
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
  const last = earlier.findLast((entry) => entry.grant_key === grant_key);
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
  const last = earlier.findLast((entry) => entry.grant_key === grant.grant_key);
  if (!last || last.kind === 'withdrawal') return false;
  return append(trx, services, earlier, { ...last, kind: 'withdrawal', created_at: now });
}
