import { DAY, HOUR, SECOND } from '../../platform/runtime/time.ts';

/** Stripe puts off a first charge by at least 48 hours, and by at most two years. */
const SHORTEST_WAIT = 49 * HOUR;
const LONGEST_WAIT = 729 * DAY;

/**
 * When a new subscription is first charged: once the days held are used up, or null for at once.
 * Days that the wait does not cover are kept all the same, since grants run end to end.
 */
export function firstChargeAt(daysEndAt: number | null, now: number): number | null {
  if (daysEndAt === null || daysEndAt < now + SHORTEST_WAIT) return null;
  // The same all day, so that a second click finds the first one's order.
  const latest = Math.floor(now / DAY) * DAY + LONGEST_WAIT;
  return Math.floor(Math.min(daysEndAt, latest) / SECOND) * SECOND;
}
