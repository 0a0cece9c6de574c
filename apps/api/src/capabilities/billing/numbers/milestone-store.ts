import { setImmediate } from 'node:timers/promises';
import type { Database, Tables } from '../../../platform/database/tables.ts';
import type { Services } from '../../../platform/services.ts';
import { readLedgers } from '../ledger.ts';
import { milestonesOf } from './milestones.ts';

const MEMBERS_AT_ONCE = 100;
const ROWS_AT_ONCE = 1000;

export async function markStale(trx: Database, user_id: string): Promise<void> {
  await trx
    .insertInto('stale_milestones')
    .values({ user_id })
    // An update holds the row's lock, so nobody clears the mark before this change can be read.
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet({ user_id }))
    .execute();
}

/** Returns false when nobody was left. */
async function refreshSome(trx: Database): Promise<boolean> {
  const some = trx.selectFrom('stale_milestones').select('user_id').limit(MEMBERS_AT_ONCE);
  const claimed = await trx
    .deleteFrom('stale_milestones')
    .where('user_id', 'in', some)
    .returning('user_id')
    .execute();
  const ids = claimed.map(({ user_id }) => user_id);
  // Another instance may have taken these while we waited for them.
  if (ids.length === 0) return (await some.executeTakeFirst()) !== undefined;

  const trials = await trx.selectFrom('plans').select('slug').where('is_trial', '=', 1).execute();
  const trialSlugs = trials.map(({ slug }) => slug);
  const ledgers = await readLedgers(trx, ids);
  const members = await trx
    .selectFrom('users')
    .select(['id', 'expires_at', 'banned_at', 'deleted_at'])
    .where('id', 'in', ids)
    .execute();
  const rows = members.flatMap((member): Tables['milestones'][] => {
    const ledger = ledgers.filter(({ user_id }) => user_id === member.id);
    return milestonesOf(ledger, member, trialSlugs).map(([kind, reached_at], position) => ({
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
  return true;
}

export async function refreshMilestones(
  { db }: Pick<Services, 'db'>,
  signal?: AbortSignal,
): Promise<void> {
  // SQLite answers without waiting, so a long run would otherwise keep requests out.
  while (!signal?.aborted && (await db.transaction().execute(refreshSome))) await setImmediate();
}
