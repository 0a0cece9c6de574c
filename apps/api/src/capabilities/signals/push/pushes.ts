import type { Signal } from '@app/tracker-kit/signals';
import type { Database } from '../../../platform/database/tables.ts';
import { queueItem } from '../../../platform/outbox/outbox.ts';
import { MINUTE, SECOND } from '../../../platform/runtime/time.ts';
import type { Written } from '../chain.ts';
import { lateAt } from '../rules.ts';

/** How long before its entry a list's later signal is pushed. Twenty at once would be noise. */
const REMINDER = 2 * MINUTE;
/** A push service, and a phone that is asleep, get this long to pass one on. */
const ON_THE_WAY = 25 * SECOND;

/** Without `devices` it is for everyone, and is first split into items that name theirs. */
export interface PushOrder {
  signal_id: string;
  type: 'published' | 'withdrawn';
  devices?: string[];
}

/** When a push about this signal is no longer worth showing. */
export const staleAt = (signal: Signal): number =>
  Math.min(lateAt(signal) + ON_THE_WAY, Date.parse(signal.ends_at));

export function queuePush(
  trx: Database,
  order: PushOrder,
  signal: Signal,
  now: number,
  run_at = now,
): Promise<void> {
  const timing = { rank: Date.parse(signal.entry_at), expires_at: staleAt(signal) };
  return queueItem(
    trx,
    { kind: 'push', lane: 'urgent', payload: order, about: null, topic: null, ...timing },
    now,
    run_at,
  );
}

/** A result wakes nobody. */
export async function queuePushes(trx: Database, written: Written[], now: number): Promise<void> {
  const first = Math.min(...written.map(({ signal }) => Date.parse(signal.entry_at)));
  for (const { type, signal } of written) {
    if (type === 'result') continue;
    const entry = Date.parse(signal.entry_at);
    const run_at = entry === first ? now : Math.max(now, entry - REMINDER);
    await queuePush(trx, { signal_id: signal.id, type }, signal, now, run_at);
  }
}
