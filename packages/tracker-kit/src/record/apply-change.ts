import { MAX_MARKS, MAX_NOTE_LENGTH } from '../day.ts';
import type { Fault } from '../fault.ts';
import { isBlank } from '../read-decimal.ts';
import { settingsIn } from '../settings.ts';
import { changePlan, type PlanChange } from './change-plan.ts';
import type { DayLog, RecordedMark } from './day-log.ts';
import { readMark, type MarkInput } from './read-mark.ts';
import { suggestionAt } from './suggestion.ts';
import { instantOf, Walk } from './walk.ts';

/** One change to one day. */
export type DayChange =
  | PlanChange
  | { type: 'add'; mark: MarkInput }
  | { type: 'edit'; mark_id: string; fields: Omit<MarkInput, 'id'> }
  | { type: 'remove'; mark_id: string }
  /** With `replaces`, it is refused if the note has become something else in the meantime. */
  | { type: 'note'; note: string; replaces?: string | null | undefined };

export type ChangeOutcome = { ok: true; log: DayLog } | { ok: false; fault: Fault };

const changed = (log: DayLog, parts: Partial<Pick<DayLog, 'marks' | 'note'>>): DayLog => ({
  ...settingsIn(log),
  earlier_plans: log.earlier_plans,
  marks: log.marks,
  note: log.note,
  ...parts,
});

/** The part of a millisecond that `Date` drops, and that some clients' clocks write. */
const finerPartOf = (at = ''): number => Number(`0.${/\.\d{3}(\d+)/.exec(at)?.[1] ?? 0}`);

/** Searches from the end, where nearly every mark belongs. */
export function placeOf(mark: RecordedMark, marks: readonly RecordedMark[]): number {
  const instant = instantOf(mark.at);
  const comesBefore = (other: RecordedMark): boolean => {
    const then = instantOf(other.at);
    if (then !== instant) return then < instant;
    const lead = finerPartOf(mark.at) - finerPartOf(other.at);
    return lead === 0 ? other.id < mark.id : lead > 0;
  };
  return marks.findLastIndex(comesBefore) + 1;
}

/** An edit cannot say where a mark came from, and does not change it. */
function stillImported(mark: RecordedMark, was: RecordedMark): RecordedMark {
  const isEstimate = was.payout_estimated && mark.broker_percent === was.broker_percent;
  return { ...mark, imported: true, ...(isEstimate && { payout_estimated: true }) };
}

/** Puts a mark at its time among `others`. A trade with no stake or payout gets what was due then. */
function place(
  log: DayLog,
  others: readonly RecordedMark[],
  input: MarkInput,
  was?: RecordedMark,
): DayLog | Fault {
  const read = readMark(input);
  if (!read.ok) return read.fault;
  const mark = was?.imported ? stillImported(read.mark, was) : read.mark;
  const index = placeOf(mark, others);
  const isTrade = mark.marking_type !== 'exit' && mark.marking_type !== 'cash';
  if (!isTrade || (mark.stake && mark.broker_percent)) {
    return changed(log, { marks: others.toSpliced(index, 0, mark) });
  }
  const then = Walk.through(log, others.slice(0, index), instantOf(mark.at));
  const { stake, broker_percent } = suggestionAt(then, mark);
  return place(log, others, { ...mark, stake, broker_percent }, was);
}

function add(log: DayLog, mark: MarkInput): DayLog | Fault {
  if (isBlank(mark.at)) return { code: 'required', field: 'at' };
  if (log.marks.some(({ id }) => id === String(mark.id))) return { code: 'mark_exists' };
  if (log.marks.length >= MAX_MARKS) {
    return { code: 'day_full', values: { most: BigInt(MAX_MARKS) * 100n } };
  }
  return place(log, log.marks, mark);
}

function writeNote(log: DayLog, note: string, replaces?: string | null): DayLog | Fault {
  if (note.length > MAX_NOTE_LENGTH) {
    return { code: 'too_long', field: 'note', values: { most: MAX_NOTE_LENGTH } };
  }
  // Neither can be stored: PostgreSQL holds no NUL, and half a surrogate pair has no UTF-8 form.
  if (note.includes('\0') || /\p{Cs}/u.test(note)) return { code: 'not_text', field: 'note' };
  const isUnseen = replaces != null && log.note !== replaces && log.note !== note;
  return isUnseen ? { code: 'note_changed' } : changed(log, { note });
}

function apply(log: DayLog | null, change: DayChange): DayLog | Fault {
  if (change.type === 'plan') return changePlan(log, change);
  if (!log) return { code: 'no_plan' };
  if (change.type === 'add') return add(log, change.mark);
  if (change.type === 'note') return writeNote(log, change.note, change.replaces);

  const mark = log.marks.find(({ id }) => id === change.mark_id);
  if (!mark) return { code: 'mark_missing' };
  const others = log.marks.filter((other) => other !== mark);
  if (change.type === 'remove') return changed(log, { marks: others });

  const given = Object.entries(change.fields).filter(([, value]) => value !== undefined);
  const edited: MarkInput = { ...mark, ...Object.fromEntries(given), id: mark.id };
  return place(log, others, { ...edited, at: isBlank(edited.at) ? mark.at : edited.at }, mark);
}

/**
 * Applies a change to a day, or to a date with no plan. The device and the server both call this.
 * It refuses only what cannot be recorded, and never for the plan's sake.
 */
export function applyChange(log: DayLog | null, change: DayChange): ChangeOutcome {
  const outcome = apply(log, change);
  if ('code' in outcome) return { ok: false, fault: outcome };
  return {
    ok: true,
    log: log?.imported && outcome !== log ? { ...outcome, imported: true } : outcome,
  };
}
