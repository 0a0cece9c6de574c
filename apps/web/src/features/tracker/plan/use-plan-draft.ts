import {
  draftOf,
  EMPTY_DRAFT,
  SETTING_NAMES,
  STAKING_NAMES,
  type DaySettings,
  type Draft,
} from '@app/tracker-kit';
import { useMemo } from 'react';
import type { DeviceRecord } from '../../../offline/engine/device-record.ts';
import type { DayKey } from '../../../offline/engine/stored-format.ts';
import { usePreviousDay, type DayReading } from '../../../offline/use-day.ts';
import { draftName, useDraft } from '../../../offline/use-draft.ts';

/** What the device keeps of an open form. */
interface Typed {
  /** The form of a date without a plan. */
  draft?: Draft;
  /** Only what was changed in a running day's form, so that it undoes no change made meanwhile. */
  edits?: Partial<Draft>;
}

export interface PlanDraft {
  draft: Draft;
  /** Whether a running day's form is open. */
  editing: boolean;
  isTyped: boolean;
  /** The account's day before this one, and the form as that day would fill it. */
  previous: DayReading;
  prefill: Draft | undefined;
  /** Fills the form, and opens it on a running day. Undefined goes back to the prefill, or folds it. */
  setDraft: (draft: Draft | undefined) => void;
  /** Keeps a form for when the date has no plan any more. */
  keepForNewPlan: (draft: Draft) => void;
}

function editsOver(base: Draft, draft: Draft): Partial<Draft> {
  const changed = [...SETTING_NAMES, ...STAKING_NAMES].filter(
    (name) => (base[name] ?? '') !== (draft[name] ?? ''),
  );
  return Object.fromEntries(changed.map((name) => [name, draft[name] ?? '']));
}

function textOf(draft: Draft, day: DaySettings | null | undefined): string {
  const typed: Typed = day ? { edits: editsOver(draftOf(day), draft) } : { draft };
  return JSON.stringify(typed);
}

/** `setDraft` for a caller that must not be drawn again at each keystroke. */
export function putInForm({ shelf, days }: DeviceRecord, key: DayKey, draft: Draft): void {
  void shelf.keepDraft(draftName('plan', key), textOf(draft, days.of(key)));
}

/** The plan form of one date of the chosen account. What is typed outlives a reload. */
export function usePlanDraft(date: string, day: DaySettings | null | undefined): PlanDraft {
  const [text, setText] = useDraft('plan', date);
  const previous = usePreviousDay(date);
  const before = previous.day;
  const typed = useMemo(() => JSON.parse(text ?? '{}') as Typed, [text]);
  const prefill = useMemo(
    () => (before ? { ...draftOf(before), init_balance: before.current_balance } : undefined),
    [before],
  );
  const draft = useMemo(
    () => (day ? { ...draftOf(day), ...typed.edits } : (typed.draft ?? prefill ?? EMPTY_DRAFT)),
    [day, typed, prefill],
  );

  return {
    draft,
    editing: Boolean(day && typed.edits),
    isTyped: typed.draft !== undefined,
    previous,
    prefill,
    setDraft: (next) => setText(next && textOf(next, day)),
    keepForNewPlan: (next) => setText(textOf(next, null)),
  };
}
