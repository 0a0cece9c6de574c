import type { AnyDay, EarlierPlan, AnyMark, Plans } from '../day.ts';
import { fromCents } from '../money.ts';
import { replayDay } from '../replay.ts';
import type { DaySettings } from '../settings.ts';
import { instantOf, Walk } from './walk.ts';

/** A mark as it is kept: a trade always has its own stake and payout. */
export interface RecordedMark extends AnyMark {
  id: string;
}

/** All that is stored of a day. Everything else is derived. */
export interface DayLog extends DaySettings {
  earlier_plans: EarlierPlan[];
  /** In order: by `at`, then `id`. */
  marks: RecordedMark[];
  note: string;
  /** An import made the day, so its plan is borrowed: the trader did not trade by it. */
  imported?: boolean | undefined;
}

/** A stored day with all that follows from it. */
export interface RecordedDay extends DayLog, Omit<AnyDay, keyof DayLog> {}

export function deriveDay(log: DayLog): RecordedDay {
  const { earlier_plans, marks, note, imported } = log;
  return Object.assign(replayDay(log, marks), {
    earlier_plans,
    marks,
    note,
    ...(imported && { imported }),
  });
}

/**
 * Gives marks that only followed the plan an id, and the stake and payout that they had. After that
 * no change to one of them can alter another's money. The ids sort as the marks do.
 */
export function pinMarks(plans: Plans, marks: readonly AnyMark[]): RecordedMark[] {
  const walk = new Walk(plans);
  return marks.map((mark, index) => {
    const { trade } = walk.take(mark);
    return {
      id: `untimed-${String(index + 1).padStart(4, '0')}`,
      ...mark,
      ...(trade && { stake: fromCents(trade.stake), broker_percent: fromCents(trade.payout) }),
    };
  });
}

/**
 * The time to give a new mark or a change of plan: `now`, unless this clock is behind the day's last
 * mark or change, which the new one must follow.
 */
export function stampAfter(day: Pick<AnyDay, 'marks' | 'earlier_plans'>, now: number): string {
  const afterMarks = instantOf(day.marks.at(-1)?.at) + 1;
  const lastChange = instantOf(day.earlier_plans?.at(-1)?.until);
  return new Date(Math.max(now, afterMarks, lastChange)).toISOString();
}
