import type { AnyMark } from '../day.ts';
import { attemptsEnd, type Signal } from './record/signal.ts';

/** How long before its entry a signal takes over the next trade. */
const LEAD_MS = 60_000;
/** How long an entry that has just expired keeps its place against a newer signal. */
const HOLD_MS = 20_000;
/** How long a signal that is over waits to be marked, when nothing else needs its place. */
const GRACE_MS = 120_000;
/** How long before its entry a withdrawal is worth saying. */
const WITHDRAWN_MS = 10 * 60_000;

/** The signal that a trader has before them. */
export interface Following {
  signal: Signal;
  /** The entry that their next mark would be: 0 for the first, else the gale's number. */
  attempt: number;
  /** Whether that mark belongs to it. Not while it is far off, or withdrawn. */
  takesMark: boolean;
  /** Another that is live or about to be. */
  next: Signal | null;
}

interface Standing {
  signal: Signal;
  attempt: number;
  entry: number;
  /** When the entry that the trader would mark next expires. */
  due: number;
}

/**
 * Picks the signal that the tracker shows. A trade is marked after it has expired, so a signal stays
 * until the trader has marked its win or its last gale, or a newer one needs its place.
 */
export function followSignals(
  signals: readonly Signal[],
  marks: readonly Pick<AnyMark, 'marking_type' | 'signal_id'>[],
  now: number,
): Following | null {
  const open = signals.flatMap((signal): Standing | [] => {
    const entry = Date.parse(signal.entry_at);
    const attempts = signal.attempts?.length ?? signal.gales + 1;
    if (signal.withdrawal || now > attemptsEnd(signal, attempts) + GRACE_MS) return [];
    const own = marks.filter(({ signal_id }) => signal_id === signal.id);
    const isDone =
      own.length >= attempts || own.some(({ marking_type }) => marking_type !== 'loss');
    return isDone
      ? []
      : { signal, attempt: own.length, entry, due: attemptsEnd(signal, own.length + 1) };
  });
  const entered = open.filter(({ entry }) => entry <= now).toSorted((a, b) => a.due - b.due);
  const coming = open.filter(({ entry }) => entry > now).toSorted((a, b) => a.entry - b.entry);
  const soon = coming.filter(({ entry }) => entry - now <= LEAD_MS);
  const held = entered.filter(({ due }) => now < due + HOLD_MS);

  const taking = held[0] ?? soon[0] ?? entered.at(-1);
  if (taking) {
    const next = [...held, ...soon].find((other) => other !== taking)?.signal ?? null;
    return { signal: taking.signal, attempt: taking.attempt, takesMark: true, next };
  }
  const withdrawn = signals.find(({ withdrawal, entry_at }) => {
    const wait = Date.parse(entry_at) - now;
    return withdrawal && wait > -HOLD_MS && wait < WITHDRAWN_MS;
  });
  // A mark that was made before the entry does not take a signal off the screen.
  const [later] = signals
    .filter(({ withdrawal, entry_at }) => !withdrawal && Date.parse(entry_at) > now)
    .toSorted((a, b) => Date.parse(a.entry_at) - Date.parse(b.entry_at));
  const isSooner =
    withdrawn && (!later || Date.parse(withdrawn.entry_at) < Date.parse(later.entry_at));
  const signal = isSooner ? withdrawn : later;
  return signal ? { signal, attempt: 0, takesMark: false, next: null } : null;
}
