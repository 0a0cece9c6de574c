import {
  recordOf,
  weekdayOf,
  type DateRange,
  type DayRecord,
  type RecordedDay,
  type SessionStatus,
  type Weekday,
} from '@app/tracker-kit';
import type { Database } from '../../platform/database/tables.ts';
import type { DayKey } from './tables.ts';

export const RECENT_ASSETS = 12;

/** The JSON in `days.totals`. */
interface StoredTotals extends Pick<
  DayRecord,
  'profit' | 'current_balance' | 'breaches' | 'outcomes' | 'payout_total' | 'imported'
> {
  wins: number;
  total_sessions: number;
  /** The first letter of each ended session's status. */
  statuses: string;
  /** The day's last few, newest first. */
  assets: string[];
  /** How many marks the day has, if none of them is the trader's own. */
  only_imported?: number | undefined;
}

/** What a view of many days knows of each. */
export type DayTotals = DayRecord & StoredTotals & { day: Weekday; revision: string };

export function writeTotals(day: RecordedDay): string {
  const { profit, current_balance, breaches, outcomes, payout_total } = recordOf('', day);
  const assets = new Set(day.marks.flatMap((mark) => mark.asset ?? []).reverse());
  const isAllImported = day.marks.length > 0 && day.marks.every((mark) => mark.imported);
  return JSON.stringify({
    profit,
    current_balance,
    breaches,
    outcomes,
    payout_total,
    wins: outcomes.replaceAll('L', '').length,
    total_sessions: day.total_sessions,
    statuses: day.session_statuses.map((status) => status[0]).join(''),
    assets: [...assets].slice(0, RECENT_ASSETS),
    imported: day.imported,
    only_imported: isAllImported ? day.marks.length : undefined,
  } satisfies StoredTotals);
}

export function statusesOf({ statuses }: DayTotals): SessionStatus[] {
  return statuses.split('').map((letter) => (letter === 'c' ? 'completed' : 'exited'));
}

/** The totals of a span's planned days, or of the last few, in date order. */
export async function readTotals(
  db: Database,
  account: Omit<DayKey, 'date'>,
  which: DateRange | { last: number },
): Promise<DayTotals[]> {
  const newestFirst = db
    .selectFrom('days')
    .select(['date', 'mode', 'method', 'max_steps', 'init_balance', 'revision', 'totals'])
    .where((day) => day.and(account))
    .orderBy('date', 'desc');
  const chosen =
    'last' in which
      ? newestFirst.limit(which.last)
      : newestFirst.where('date', '>=', which.from).where('date', '<=', which.to);
  return (await chosen.execute()).reverse().map(({ method, max_steps, totals, ...row }) => ({
    ...row,
    ...(method && { method }),
    ...(max_steps && { max_steps }),
    ...(JSON.parse(totals) as StoredTotals),
    day: weekdayOf(row.date),
  }));
}
