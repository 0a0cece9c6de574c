import type { Tables } from '../../platform/database/tables.ts';
import { DAY } from '../../platform/runtime/time.ts';

export type TimelineEntry = Pick<
  Tables['ledger'],
  'kind' | 'grant_key' | 'plan_name' | 'days' | 'created_at'
> & { starts_at?: number | null };

export interface PlanAccess {
  /** The plan now running, or null when there is none. */
  planName: string | null;
  /** When access ends or ended, or null when there never was any. */
  endsAt: number | null;
}

/** The part of a grant that has not been used yet. */
export interface Stretch {
  grantKey: string;
  planName: string;
  left: number;
}

/**
 * Each entry with the time at which it takes effect, in that order. An invoice's grant takes effect
 * at the start of its period, so the outcome is the same whenever the news of it came.
 */
export function inEffect(entries: readonly TimelineEntry[]): (TimelineEntry & { at: number })[] {
  let latest = 0;
  const timed = entries.map((entry) => {
    // Never backwards: the clocks of two servers can differ a little.
    latest = Math.max(latest, entry.created_at);
    return { ...entry, at: (entry.kind === 'grant' ? entry.starts_at : null) ?? latest };
  });
  return timed.sort((a, b) => a.at - b.at);
}

/**
 * Replays one user's ledger. Grants wait in a queue and are used up end to end. A reversal takes
 * what is left of its grant out of the queue, and a restoration puts just that back, at the end.
 */
function replay(
  entries: readonly TimelineEntry[],
  now: number,
): { queue: Stretch[]; endsAt: number | null } {
  const removed = new Map<string, Stretch>();
  let queue: Stretch[] = [];
  let clock = 0;
  let endsAt: number | null = null;

  const advanceTo = (time: number): void => {
    let elapsed = Math.max(0, time - clock);
    clock += elapsed;
    for (const stretch of queue) {
      const used = Math.min(stretch.left, elapsed);
      stretch.left -= used;
      elapsed -= used;
    }
    queue = queue.filter((stretch) => stretch.left > 0);
  };

  for (const { kind, grant_key: grantKey, plan_name: planName, days, at } of inEffect(entries)) {
    advanceTo(at);
    const wasRunning = queue.length > 0;
    if (kind === 'grant') {
      queue.push({ grantKey, planName, left: days * DAY });
    } else if (kind === 'reversal' || kind === 'withdrawal') {
      const stretch = queue.find((queued) => queued.grantKey === grantKey);
      if (stretch) removed.set(grantKey, stretch);
      queue = queue.filter((queued) => queued !== stretch);
    } else {
      const stretch = removed.get(grantKey);
      if (stretch) queue.push(stretch);
      removed.delete(grantKey);
    }
    if (wasRunning || queue.length > 0) endsAt = queue.reduce((end, { left }) => end + left, clock);
  }

  advanceTo(now);
  return { queue, endsAt };
}

export function accessAt(entries: readonly TimelineEntry[], now: number): PlanAccess {
  const { queue, endsAt } = replay(entries, now);
  return { planName: queue[0]?.planName ?? null, endsAt };
}

/** What is left of each grant, in the order it will be used. */
export function unusedAt(entries: readonly TimelineEntry[], now: number): Stretch[] {
  return replay(entries, now).queue;
}
