import {
  applyChange,
  wordFault,
  type ChangeOutcome,
  type DayLog,
  type FaultCode,
} from '@app/tracker-kit';
import { lockCaller } from '../../accounts/users.ts';
import type { Database } from '../../platform/database/tables.ts';
import { issuesOf } from '../../platform/http/validation.ts';
import { BRIEF_MS, restAfter } from '../../platform/runtime/turns.ts';
import type { Word, Wording } from '../../platform/runtime/wording.ts';
import type { TrackerDay } from './day-schemas.ts';
import { readStoredDay, saveDay, toDay } from './days.ts';
import { t } from './messages.ts';
import { changeLooseNote, takeLooseNote } from './review/notes.ts';
import { anyChange, change as changeSchema, type Change } from './schemas.ts';
import type { DayKey } from './tables.ts';
import { hasAccount } from './trading-accounts.ts';

export interface Refusal {
  code: FaultCode | 'no_account' | 'malformed';
  reason: Wording;
}

/** A change of the request, and what came of it. */
export interface Verdict {
  id: string;
  refusal?: Refusal;
}

/** A change that names a day, but is wrong in some other way, has only its refusal. */
type Pending = [change: Change | Refusal, verdict: Verdict];

const NO_ACCOUNT: Refusal = { code: 'no_account', reason: () => t('noAccount') };

const malformed = (given: unknown): Refusal => ({
  code: 'malformed',
  reason: () => issuesOf(changeSchema, given)[0]?.message ?? '',
});

async function alreadyApplied(trx: Database, key: DayKey, ids: string[]): Promise<Set<string>> {
  const rows = await trx
    .selectFrom('applied_changes')
    .select('change_id')
    .where((row) => row.and(key))
    .where('change_id', 'in', ids)
    .execute();
  return new Set(rows.map((row) => row.change_id));
}

/** A date with no plan can hold a note, which moves into the day that its first plan makes. */
async function applyOne(
  trx: Database,
  key: DayKey,
  log: DayLog | null,
  change: Change,
): Promise<ChangeOutcome | { ok: true; log: null }> {
  if (log) return applyChange(log, change);
  if (change.type === 'note') {
    const fault = await changeLooseNote(trx, key, change);
    return fault ? { ok: false, fault } : { ok: true, log };
  }
  const first = applyChange(null, change);
  return first.ok
    ? { ok: true, log: { ...first.log, note: await takeLooseNote(trx, key) } }
    : first;
}

/** Takes changes off the front of `pending` for as long as that stays brief, and stores the day. */
async function applySome(
  trx: Database,
  key: DayKey,
  pending: Pending[],
  word?: Word,
): Promise<TrackerDay | null> {
  await lockCaller(trx, key.user_id);
  const isHeld = await hasAccount(trx, key);
  const known = await alreadyApplied(
    trx,
    key,
    pending.map(([, { id }]) => id),
  );
  const stored = await readStoredDay(trx, key);

  let log: DayLog | null = stored;
  const applied: string[] = [];
  const deadline = performance.now() + BRIEF_MS;
  for (
    let next = pending.shift();
    next;
    next = performance.now() < deadline ? pending.shift() : undefined
  ) {
    const [change, verdict] = next;
    if (known.has(verdict.id)) continue;
    if ('code' in change || !isHeld) {
      verdict.refusal = 'code' in change ? change : NO_ACCOUNT;
      continue;
    }
    const outcome = await applyOne(trx, key, log, change);
    if (!outcome.ok) {
      verdict.refusal = { code: outcome.fault.code, reason: () => wordFault(outcome.fault) };
      continue;
    }
    log = outcome.log;
    known.add(change.id);
    applied.push(change.id);
  }

  if (applied.length > 0) {
    const rows = applied.map((change_id) => ({ ...key, change_id }));
    await trx.insertInto('applied_changes').values(rows).execute();
  }
  return log && log !== stored ? saveDay(trx, key, log, word) : stored && toDay(key, stored, word);
}

export interface Applied {
  /** In the order of the request. */
  verdicts: Verdict[];
  /** Each day that a change named. */
  keys: DayKey[];
  /** The last of those days, as the changes left it. */
  lastDay: TrackerDay | null;
}

/**
 * Applies each change once, and each day's in order. A day does not depend on another, so each has
 * its own transactions: if the call is cut short, sending it again does only what is left.
 */
export async function applyChanges(
  db: Database,
  user_id: string,
  changes: { id: string }[],
  word?: Word,
): Promise<Applied> {
  const days = new Map<string, { key: DayKey; pending: Pending[] }>();
  const verdicts = changes.map((given): Verdict => {
    const { data: change } = changeSchema.safeParse(given);
    const named = change ?? anyChange.safeParse(given).data;
    if (!named) return { id: given.id, refusal: malformed(given) };
    const { id, account_id, date } = named;
    const verdict = { id };
    const day = days.get(date + account_id) ?? { key: { user_id, account_id, date }, pending: [] };
    days.set(date + account_id, day);
    day.pending.push([change ?? malformed(given), verdict]);
    return verdict;
  });

  let lastDay: TrackerDay | null = null;
  let startedAt: number | undefined;
  for (const { key, pending } of days.values()) {
    while (pending.length > 0) {
      if (startedAt !== undefined) await restAfter(startedAt);
      startedAt = performance.now();
      lastDay = await db.transaction().execute((trx) => applySome(trx, key, pending, word));
    }
  }
  return { verdicts, keys: [...days.values()].map(({ key }) => key), lastDay };
}
