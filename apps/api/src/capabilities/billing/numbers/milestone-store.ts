import type { Database, Tables } from '../../../platform/database/tables.ts';
import type { Services } from '../../../platform/services.ts';
import { readLedgers } from '../ledger.ts';
import { milestonesOf } from './milestones.ts';

/** Whose turn a long run takes, in `Turns`. Runs share it, or each would fill the other's rests. */
export const LONG_RUNS = 'long runs';

const MEMBERS_AT_ONCE = 25;
const ROWS_AT_ONCE = 1000;

export async function markStale(trx: Database, user_id: string): Promise<void> {
  await trx
    .insertInto('stale_milestones')
    .values({ user_id, rank: 0 })
    // An update holds the row's lock, so nobody clears the mark before this change can be read.
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet({ user_id }))
    .execute();
}

/** Returns whether anyone is left. */
async function refreshSome(trx: Database): Promise<boolean> {
  const some = trx
    .selectFrom('stale_milestones')
    .select('user_id')
    .orderBy('rank')
    .limit(MEMBERS_AT_ONCE);
  const claimed = await trx
    .deleteFrom('stale_milestones')
    .where('user_id', 'in', some)
    .returning('user_id')
    .execute();
  const ids = claimed.map(({ user_id }) => user_id);
  // Another instance may have taken these while we waited for them.
  if (ids.length > 0) await rewrite(trx, ids);
  return (await some.executeTakeFirst()) !== undefined;
}

async function rewrite(trx: Database, ids: string[]): Promise<void> {
  const trials = await trx.selectFrom('plans').select('slug').where('is_trial', '=', 1).execute();
  const payments = await trx
    .selectFrom('manual_payments')
    .select('grant_key')
    .where('user_id', 'in', ids)
    .where('amount', '>', 0)
    .execute();
  const known = {
    trialSlugs: trials.map(({ slug }) => slug),
    paidByHand: payments.map(({ grant_key }) => grant_key),
  };
  const ledgers = await readLedgers(trx, ids);
  const members = await trx
    .selectFrom('users')
    .select(['id', 'expires_at', 'banned_at', 'deleted_at'])
    .where('id', 'in', ids)
    .execute();
  const rows = members.flatMap((member): Tables['milestones'][] => {
    const ledger = ledgers.filter(({ user_id }) => user_id === member.id);
    return milestonesOf(ledger, member, known).map(([kind, reached_at], position) => ({
      user_id: member.id,
      position,
      kind,
      reached_at,
    }));
  });
  await trx.deleteFrom('milestones').where('user_id', 'in', ids).execute();
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    await trx
      .insertInto('milestones')
      .values(rows.slice(start, start + ROWS_AT_ONCE))
      .execute();
  }
}

export async function refreshMilestones(
  { db, turns }: Pick<Services, 'db' | 'turns'>,
  signal?: AbortSignal,
): Promise<void> {
  let isAnyLeft = true;
  while (isAnyLeft && !signal?.aborted) {
    isAnyLeft = await turns.take(LONG_RUNS, () => db.transaction().execute(refreshSome));
  }
}
