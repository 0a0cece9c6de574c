import { DAY } from '../../platform/runtime/time.ts';

export const NOTICE_PERIOD = 3 * DAY;

/** What a member is told about the end of their access, by mail and in the app alike. */
export function planNotice(endsAt: number | null, now: number): 'ending' | 'ended' | null {
  if (endsAt === null || endsAt - NOTICE_PERIOD > now) return null;
  return endsAt > now ? 'ending' : 'ended';
}
