import { randomUUID } from 'node:crypto';
import {
  applyChange,
  checkNumber,
  FIRST_ACCOUNT_ID,
  markRefusal,
  readSettings,
  sameSettings,
  stampAfter,
  wordFault,
  type DayChange,
  type Fault,
  type Mark,
} from '@app/tracker-kit';
import type { z } from 'zod';
import { lockCaller } from '../../accounts/users.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { ApiError, invalid } from '../../platform/http/api-error.ts';
import type { Word, Wording } from '../../platform/runtime/wording.ts';
import type { Services } from '../../platform/services.ts';
import type { TrackerDay } from './day-schemas.ts';
import { deleteDay, readDay, saveDay } from './days.ts';
import { t } from './messages.ts';
import type * as schemas from './schemas.ts';
import type { DayKey } from './tables.ts';
import { requireAccount } from './trading-accounts.ts';

type Request = z.output<typeof schemas.undoRequest>;

/** Who changes the day, and reads the answer. */
interface Trader {
  caller: { id: string };
  word: Word;
}

/** Runs one user's changes one after another. The lock is on the user: the day may not exist yet. */
function withDay<Result>(
  db: Database,
  { caller: { id: user_id }, word }: Trader,
  { account_id, date }: Omit<DayKey, 'user_id'>,
  change: (trx: Database, key: DayKey, day: TrackerDay | null) => Promise<Result>,
): Promise<Result> {
  const key = { user_id, account_id, date };
  return db.transaction().execute(async (trx) => {
    await lockCaller(trx, user_id);
    await requireAccount(trx, key);
    return change(trx, key, await readDay(trx, key, word));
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

function save(
  trx: Database,
  key: DayKey,
  day: TrackerDay | null,
  change: DayChange,
  word: Word,
): Promise<TrackerDay> {
  const outcome = applyChange(day, change);
  if (!outcome.ok) throw refusal(() => wordFault(outcome.fault), day);
  return saveDay(trx, key, outcome.log, word);
}

const byField = (faults: Fault[]): Record<string, string> =>
  Object.fromEntries(faults.map((fault) => [fault.field, wordFault(fault)]));

export async function planDay(
  { db }: Services,
  trader: Trader,
  request: z.output<typeof schemas.planDayRequest>,
): Promise<TrackerDay> {
  const read = readSettings(request);
  if (!read.ok) throw invalid(() => byField(read.faults));
  const { settings } = read;
  return withDay(db, trader, request, async (trx, key, day) => {
    checkRevision(day, request.revision);
    if (!day || day.marks.length === 0)
      return save(trx, key, day, { type: 'plan', settings }, trader.word);
    if (sameSettings(day, settings)) return day;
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

/** `mark_requests` has no column for the account, and the first account's ids are stored bare. */
function requestKey({ account_id, request_id }: Request): string | null | undefined {
  if (!request_id || account_id === FIRST_ACCOUNT_ID) return request_id;
  return JSON.stringify([account_id, request_id]);
}

/** Changes a planned day, once for each `request_id`. Null for a repeat on a day reset since. */
function changeOnce(
  { db, now }: Services,
  trader: Trader,
  request: Request,
  changeFor: (day: TrackerDay) => DayChange,
): Promise<TrackerDay | null> {
  const { date, revision } = request;
  const user_id = trader.caller.id;
  const request_id = requestKey(request);
  return withDay(db, trader, request, async (trx, key, day) => {
    // A refusal rolls this row back, so only a request that took effect counts as seen.
    if (request_id && !(await insertIfNew(trx, { user_id, date, request_id, created_at: now() })))
      return day;
    checkRevision(day, revision);
    if (!day) throw refusal(() => wordFault({ code: 'no_plan' }), null);
    return save(trx, key, day, changeFor(day), trader.word);
  });
}

function toMark(
  { marking_type, broker_percent }: z.output<typeof schemas.markRequest>,
  word: Word,
): Mark {
  if (broker_percent == null || broker_percent === '') return { marking_type };
  if (marking_type !== 'complete') {
    throw invalid(() => ({ broker_percent: t('payoutNeedsWin') }));
  }
  const payout = word(() => checkNumber('broker_percent', broker_percent));
  if (!payout.ok) throw invalid(() => ({ broker_percent: payout.reason }));
  return { marking_type, broker_percent: payout.value };
}

/** Records the suggested stake, and only while the plan has room for it. */
export async function markDay(
  services: Services,
  trader: Trader,
  request: z.output<typeof schemas.markRequest>,
): Promise<TrackerDay | null> {
  const mark = toMark(request, trader.word);
  return changeOnce(services, trader, request, (day) => {
    const isFilled = day.session_statuses.length >= day.total_sessions;
    const planned = isFilled ? { ...day, next_stake: null } : day;
    const reason = (): string => markRefusal(planned, mark.marking_type) ?? '';
    if (reason()) throw refusal(reason, day);
    const at = stampAfter(day, services.now());
    return { type: 'add', mark: { ...mark, id: randomUUID(), at } };
  });
}

export function undoMark(
  services: Services,
  trader: Trader,
  request: Request,
): Promise<TrackerDay | null> {
  return changeOnce(services, trader, request, (day) => {
    const last = day.marks.at(-1);
    if (!last) throw refusal(() => t('nothingToUndo'), day);
    return { type: 'remove', mark_id: last.id };
  });
}

export function noteDay(
  services: Services,
  trader: Trader,
  request: z.output<typeof schemas.noteRequest>,
): Promise<TrackerDay | null> {
  return changeOnce(services, trader, request, () => ({ type: 'note', note: request.note }));
}

/** Returns whether there was a day to delete. */
export function resetDay(
  { db }: Services,
  trader: Trader,
  request: z.output<typeof schemas.resetDayRequest>,
): Promise<boolean> {
  return withDay(db, trader, request, async (trx, key, day) => {
    checkRevision(day, request.revision);
    await deleteDay(trx, key);
    return day !== null;
  });
}
