import { NO_LIMITS, sameLimits, type DatedLimits, type Limits } from '@app/tracker-kit';
import type { Database } from '../../../platform/database/tables.ts';
import { DAY, isoTime } from '../../../platform/runtime/time.ts';
import { countHit, type Limit } from '../../../platform/throttle/throttle.ts';
import type { AccountKey } from '../days.ts';
import { t } from './messages.ts';

/** Every change is kept for ever, so their rate is what bounds the list. */
const CHANGES: Limit = { name: 'limits', max: 30, window: DAY, refusal: () => t('tooManyChanges') };

/** How far a device's clock may be from ours and still say when its limits start. */
const CLOCK_SLACK = DAY;

/** Every set of limits that an account has had, oldest first. */
export async function readLimits(db: Database, owner: AccountKey): Promise<DatedLimits[]> {
  const rows = await db
    .selectFrom('trader_limits')
    .select(['weekly_loss', 'pause_after', 'pause_minutes', 'counts_from'])
    .where((limits) => limits.and({ ...owner }))
    .orderBy('position')
    .execute();
  return rows.map(({ counts_from, ...limits }) => ({ ...limits, from: isoTime(counts_from) }));
}

/**
 * Adds limits under the user's lock, unless they are the ones that count already.
 * @param from Milliseconds since 1970. They never count from before the ones that they replace.
 */
export async function setLimits(
  trx: Database,
  owner: AccountKey,
  limits: Limits,
  { from, now }: { from: number; now: number },
): Promise<void> {
  const history = await readLimits(trx, owner);
  const last = history.at(-1);
  if (sameLimits(last ?? NO_LIMITS, limits)) return;
  await countHit(trx, now, [CHANGES, owner.user_id]);
  const counts_from = Math.max(Math.min(from, now + CLOCK_SLACK), last ? Date.parse(last.from) : 0);
  await trx
    .insertInto('trader_limits')
    .values({ ...owner, ...limits, position: history.length + 1, counts_from })
    .execute();
}
