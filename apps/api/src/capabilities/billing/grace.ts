import type { Database, Tables } from '../../platform/database/tables.ts';
import { DAY, HOUR } from '../../platform/runtime/time.ts';

export type Subscription = Tables['subscriptions'];
export type Renewing = Subscription & { paid_until: number };

/** Stripe charges a renewal an hour after the period ends, and at times 72 hours after. */
export const GRACE = 4 * DAY;

/** Stripe's clock and ours are never quite the same. */
const SLACK = HOUR;

/** Whether it has begun, and Stripe has neither ended it nor given up on collecting. */
export function isLive(subscription: Subscription): subscription is Renewing {
  const { status, paid_until, must_cancel } = subscription;
  return paid_until !== null && !must_cancel && ['active', 'trialing', 'past_due'].includes(status);
}

/** Whether Stripe will charge for the period after the last one paid. */
export function isRenewing(subscription: Subscription): subscription is Renewing {
  if (!isLive(subscription)) return false;
  const { status, cancel_at, paid_until } = subscription;
  // Someone who cancels rather than mend a failed charge is leaving, whatever date Stripe gives.
  return cancel_at === null || (status !== 'past_due' && cancel_at > paid_until + SLACK);
}

/** Those that Stripe has not ended, newest first. */
export function readSubscriptions(db: Database, userIds: string[]): Promise<Subscription[]> {
  return db
    .selectFrom('subscriptions')
    .selectAll()
    .where('user_id', 'in', userIds)
    .where('ended_at', 'is', null)
    .orderBy('created_at', 'desc')
    .orderBy('id')
    .execute();
}

/**
 * When access ends, given when the ledger's days do. Grace is never written to the ledger: it is
 * counted afresh from the renewal's date, so it cannot add up.
 */
export function withGrace(daysEndAt: number | null, renewing: Renewing | undefined): number | null {
  if (daysEndAt === null || !renewing) return daysEndAt;
  // Days that were disputed or taken back stop short of the renewal, and leave no gap to bridge.
  if (daysEndAt < renewing.paid_until - SLACK) return daysEndAt;
  return Math.max(daysEndAt, Math.min(daysEndAt, renewing.paid_until) + GRACE);
}
