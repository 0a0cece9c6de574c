import { useMemo, useRef, useState } from 'react';
import {
  checkDrafts,
  draftSignal,
  type DeskDefaults,
  type DraftCheck,
  type SignalDraft,
} from '../../../signals/drafts.ts';
import { readPaste } from '../../../signals/reader/read-signals.ts';
import type { Signal } from '../../../signals/record/signal.ts';
import { newSignalId, type DeskOutcome } from './outcome.ts';
import type { NewSignal } from './publish-form.tsx';

export interface PasteOptions {
  defaults: DeskDefaults;
  /** The desk's signals, so that none is published again. */
  published: readonly Signal[];
  /** The server's time, in milliseconds since 1970. */
  now: number;
  /** `refusals` has the reason for each signal that was not taken, by id. */
  onSchedule: (
    signals: NewSignal[],
  ) => Promise<DeskOutcome & { refusals?: Record<string, string> }>;
}

export interface PasteRow {
  /** Stays the same while other lines are edited, so that its mending does too. */
  key: string;
  draft: SignalDraft;
  check: DraftCheck;
  refusal: string | undefined;
}

interface Paste {
  text: string;
  setText: (text: string) => void;
  /** Set when the paste is refused as a whole. */
  limit: 'too_long' | 'too_many' | null;
  isEmpty: boolean;
  rows: PasteRow[];
  ready: PasteRow[];
  /** Null leaves the row out. */
  mend: (key: string, draft: SignalDraft | null) => void;
  schedule: () => Promise<void>;
  isBusy: boolean;
  outcome: DeskOutcome | null;
}

/** A paste from its text to its publishing. */
export function usePaste({ defaults, published, now, onSchedule }: PasteOptions): Paste {
  // The day is that of the pasting: midnight must not move an entry that has passed.
  const [{ text, pastedAt }, setPasted] = useState({ text: '', pastedAt: now });
  const [mended, setMended] = useState<Record<string, SignalDraft | null>>({});
  const [refusals, setRefusals] = useState<Record<string, string | undefined>>({});
  const [outcome, setOutcome] = useState<DeskOutcome | null>(null);
  const [isBusy, setBusy] = useState(false);
  const ids = useRef(new Map<string, string>());

  const parts = useMemo(() => readPaste(text), [text]);
  const code = parts[0]?.code;
  const limit = code === 'too_long' || code === 'too_many' ? code : null;
  const kept = useMemo(() => {
    const seen = new Map<string, number>();
    return (limit ? [] : parts).flatMap((part) => {
      const said = JSON.stringify(part);
      seen.set(said, (seen.get(said) ?? 0) + 1);
      const key = `${seen.get(said)} ${said}`;
      const draft = key in mended ? mended[key] : draftSignal(part, defaults, pastedAt);
      return draft ? { key, draft } : [];
    });
  }, [parts, limit, mended, defaults, pastedAt]);

  const checks = checkDrafts(
    kept.map(({ draft }) => draft),
    published.filter(({ withdrawal }) => !withdrawal),
    now,
  );
  const rows = kept.map((row, index) => ({
    ...row,
    check: checks[index]!,
    refusal: refusals[row.key],
  }));
  const ready = rows.filter(({ check, refusal }) => !check.fault && !refusal);

  function setText(next: string): void {
    setPasted({ text: next, pastedAt: now });
    setOutcome(null);
    if (next.trim()) return;
    setMended({});
    setRefusals({});
  }

  async function schedule(): Promise<void> {
    // The same terms keep their id until the server has answered, so a repeat publishes once.
    const sent = ready.map(({ key, check }) => {
      const terms = JSON.stringify(check.terms);
      const id = ids.current.get(terms) ?? newSignalId();
      ids.current.set(terms, id);
      return { key, signal: { ...check.terms!, id } };
    });
    setBusy(true);
    const ended = await onSchedule(sent.map(({ signal }) => signal));
    setBusy(false);
    setOutcome(ended);
    if (ended.status !== 'done') return;
    ids.current.clear();
    const reasons = sent.map(({ key, signal }) => [key, ended.refusals?.[signal.id]] as const);
    const taken = reasons.filter(([, reason]) => !reason).map(([key]) => [key, null] as const);
    if (taken.length === rows.length) return setText('');
    setMended((was) => ({ ...was, ...Object.fromEntries(taken) }));
    setRefusals((was) => ({ ...was, ...Object.fromEntries(reasons) }));
  }

  function mend(key: string, draft: SignalDraft | null): void {
    setMended({ ...mended, [key]: draft });
    setRefusals({ ...refusals, [key]: undefined });
  }

  const isEmpty = text.trim() !== '' && parts.length === 0;
  return { text, setText, limit, isEmpty, rows, ready, mend, schedule, isBusy, outcome };
}
