import {
  checkNumber,
  checkSettings,
  markRefusal,
  replayDay,
  sameSettings,
  type Mark,
} from '@app/tracker-kit';
import type { z } from 'zod';
import { lockCaller } from '../../accounts/users.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { ApiError, invalid } from '../../platform/http/api-error.ts';
import type { Wording } from '../../platform/runtime/wording.ts';
import type { Services } from '../../platform/services.ts';
import { deleteDay, readDay, saveDay, saveSettings, type DayKey } from './days.ts';
import { t } from './messages.ts';
import type * as schemas from './schemas.ts';
import type { TrackerDay } from './schemas.ts';

/** Runs one user's changes one after another. The lock is on the user: the day may not exist yet. */
function withDay<Result>(
  db: Database,
  key: DayKey,
  change: (trx: Database, day: TrackerDay | null) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (trx) => {
    await lockCaller(trx, key.user_id);
    return change(trx, await readDay(trx, key));
  });
}

function checkRevision(day: TrackerDay | null, seen: string | null | undefined): void {
  if (!seen || seen === (day?.revision ?? 'none')) return;
  const message: Wording = day ? () => t('changedElsewhere') : () => t('resetElsewhere');
  throw new ApiError('stale_revision', message, { data: day });
}

function refusal(message: Wording, day: TrackerDay | null): ApiError {
  return new ApiError('mark_refused', message, { data: day });
}

export async function planDay(
  { db }: Services,
  user_id: string,
  request: z.output<typeof schemas.planDayRequest>,
): Promise<TrackerDay> {
  const checked = checkSettings(request);
  if (!checked.ok) throw invalid(() => checked.errors);
  const key = { user_id, date: request.date };
  return withDay(db, key, async (trx, day) => {
    checkRevision(day, request.revision);
    if (!day || day.marks.length === 0) return saveSettings(trx, key, checked.settings);
    if (sameSettings(day, checked.settings)) return day;
    throw new ApiError('day_has_marks', () => t('dayHasMarks'), { data: day });
  });
}

async function insertIfNew(trx: Database, request: Tables['mark_requests']): Promise<boolean> {
  const inserted = await trx
    .insertInto('mark_requests')
    .values(request)
    .onConflict((conflict) => conflict.doNothing())
    .returning('request_id')
    .executeTakeFirst();
  return inserted !== undefined;
}

/** Changes a planned day, once for each `request_id`. */
function changeOnce(
  { db, now }: Services,
  user_id: string,
  { date, revision, request_id }: z.output<typeof schemas.undoRequest>,
  change: (day: TrackerDay) => Partial<TrackerDay>,
): Promise<TrackerDay | null> {
  const key = { user_id, date };
  return withDay(db, key, async (trx, day) => {
    // A refusal rolls this row back, so only a request that took effect counts as seen.
    if (request_id && !(await insertIfNew(trx, { ...key, request_id, created_at: now() })))
      return day;
    checkRevision(day, revision);
    if (!day) throw refusal(() => t('notPlanned'), null);
    return saveDay(trx, key, Object.assign(day, change(day)));
  });
}

function toMark({ marking_type, broker_percent }: z.output<typeof schemas.markRequest>): Mark {
  if (broker_percent == null || broker_percent === '') return { marking_type };
  if (marking_type !== 'complete') {
    throw invalid(() => ({ broker_percent: t('payoutNeedsWin') }));
  }
  const payout = checkNumber('broker_percent', broker_percent);
  if (!payout.ok) throw invalid(() => ({ broker_percent: payout.reason }));
  return { marking_type, broker_percent: payout.value };
}

/** Null when the request is a repeat, and the day has been reset since. */
export async function markDay(
  services: Services,
  userId: string,
  request: z.output<typeof schemas.markRequest>,
): Promise<TrackerDay | null> {
  const mark = toMark(request);
  return changeOnce(services, userId, request, (day) => {
    const reason = markRefusal(day, mark.marking_type);
    if (reason) throw refusal(() => reason, day);
    return replayDay(day, [...day.marks, mark]);
  });
}

/** Null when the request is a repeat, and the day has been reset since. */
export function undoMark(
  services: Services,
  userId: string,
  request: z.output<typeof schemas.undoRequest>,
): Promise<TrackerDay | null> {
  return changeOnce(services, userId, request, (day) => {
    if (day.marks.length === 0) throw refusal(() => t('nothingToUndo'), day);
    return replayDay(day, day.marks.slice(0, -1));
  });
}

/** Null when the request is a repeat, and the day has been reset since. */
export function noteDay(
  services: Services,
  userId: string,
  request: z.output<typeof schemas.noteRequest>,
): Promise<TrackerDay | null> {
  return changeOnce(services, userId, request, () => ({ note: request.note }));
}

/** Returns whether there was a day to delete. */
export function resetDay(
  { db }: Services,
  user_id: string,
  { date, revision }: z.output<typeof schemas.resetDayRequest>,
): Promise<boolean> {
  const key = { user_id, date };
  return withDay(db, key, async (trx, day) => {
    checkRevision(day, revision);
    await deleteDay(trx, key);
    return day !== null;
  });
}
