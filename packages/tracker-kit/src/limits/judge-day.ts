import { periodRange } from '../dates.ts';
import type { AnyDay } from '../day.ts';
import { fromCents, sumAmounts, toCents } from '../money.ts';
import { entriesOf } from '../record/entries.ts';
import { instantOf } from '../record/walk.ts';
import { limitsAt, type DatedLimits, type LimitKind, type Limits } from './limits.ts';

/** Where a day stands against the trader's own limits, after its last mark. */
export interface LimitStanding {
  /** The result of the week so far, this day included. */
  week_profit: string;
  /** The day's latest pause. `until` is an ISO instant, or null for the rest of the day. */
  pause: { lost_sessions: number; until: string | null } | null;
  /** The limits that each trade passed, by its mark's id. */
  breaches: ReadonlyMap<string, LimitKind[]>;
}

/** Why the trader's own limits speak against a stake. */
export type LimitWarning =
  /** `room` is how much more the week can lose: negative once it is past the limit. */
  | { kind: 'weekly_loss'; limit: string; room: string }
  | { kind: 'pause'; lost_sessions: number; until: string | null };

/** How many of a day's trades passed each limit. */
export type BreachCounts = Record<LimitKind, number>;

function warningsOf(
  { weekly_loss: limit, pause_after }: Limits,
  { week_profit, pause }: Omit<LimitStanding, 'breaches'>,
  stake: string,
  at: string | undefined,
): LimitWarning[] {
  const warnings: LimitWarning[] = [];
  if (limit !== null) {
    const room = toCents(limit) + toCents(week_profit);
    if (toCents(stake) > room) warnings.push({ kind: 'weekly_loss', limit, room: fromCents(room) });
  }
  const isPaused = pause && (pause.until === null || instantOf(at) < instantOf(pause.until));
  if (isPaused && pause_after !== null) warnings.push({ kind: 'pause', ...pause });
  return warnings;
}

/** What the days of `date`'s week made before it. */
export function weekProfitBefore(
  date: string,
  days: readonly { date: string; profit: string }[],
): string {
  const { from } = periodRange('Week', date);
  const earlier = days.filter((day) => day.date >= from && day.date < date);
  return sumAmounts(earlier.map((day) => day.profit));
}

/**
 * Holds each of a day's trades against the limits that counted when it was placed.
 * @param carried The week's result before this day, from `weekProfitBefore`.
 */
export function judgeDay(
  day: AnyDay | null,
  history: readonly DatedLimits[],
  carried: string,
): LimitStanding {
  const breaches = new Map<string, LimitKind[]>();
  const week_profit = sumAmounts([carried, day?.profit ?? '0']);
  if (!day || history.length === 0) return { week_profit, pause: null, breaches };

  let pause: LimitStanding['pause'] = null;
  let lostSessions = 0;
  let profit = 0n;
  let profitBeforeSession = 0n;
  for (const [index, { mark, stake, result, ended }] of entriesOf(day).entries()) {
    const limits = limitsAt(history, mark.at);
    const before = { week_profit: fromCents(toCents(carried) + profit), pause };
    const passed = stake === null ? [] : warningsOf(limits, before, stake, mark.at);
    const kinds = passed.map(({ kind }) => kind);
    if (kinds.length > 0) breaches.set(mark.id ?? String(index), kinds);

    profit += toCents(result);
    if (!ended) continue;
    const isLost = ended === 'exited' && profit < profitBeforeSession;
    profitBeforeSession = profit;
    if (!isLost) continue;
    lostSessions += 1;
    if (limits.pause_after === null || lostSessions < limits.pause_after) continue;
    const minutes = limits.pause_minutes;
    const until = minutes === null ? null : new Date(instantOf(mark.at) + minutes * 60_000);
    pause = { lost_sessions: lostSessions, until: until?.toISOString() ?? null };
    lostSessions = 0;
  }
  return { week_profit, pause, breaches };
}

/** The limits that a trade of this stake would pass at the ISO instant `at`. */
export function limitWarnings(
  standing: LimitStanding,
  history: readonly DatedLimits[],
  stake: string,
  at: string,
): LimitWarning[] {
  return warningsOf(limitsAt(history, at), standing, stake, at);
}

export function countBreaches({ breaches }: Pick<LimitStanding, 'breaches'>): BreachCounts {
  const counts = { weekly_loss: 0, pause: 0 };
  for (const kind of [...breaches.values()].flat()) counts[kind] += 1;
  return counts;
}
