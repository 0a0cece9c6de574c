import type { DayChange, DayLog, RecordedMark } from '@app/tracker-kit';

// What the browser keeps outlives every update of the app: add to these shapes, and never change one.

export interface DayKey {
  account_id: string;
  date: string;
}

export const nameOf = ({ account_id, date }: DayKey): string => `${account_id} ${date}`;

export interface Refusal {
  code?: string | undefined;
  message: string;
  /** That of `message`. Left out, it is English. */
  language?: string | undefined;
  /** For a note that was refused: the text that the server had. */
  other_note?: string | undefined;
}

export interface QueuedChange extends DayKey {
  id: string;
  /** Its place in the queue. */
  order: number;
  /** The ISO instant of the press. */
  made_at: string;
  change: DayChange;
  /** The mark that it adds, leaves or removes, so that it can be described without its day. */
  mark?: RecordedMark | undefined;
  /** Set once the server has refused it. Until then it is waiting. */
  refusal?: Refusal | undefined;
}

export type ServerDay = DayLog & { revision: string };

/** A day as the server last gave it. */
export interface DayCopy extends DayKey {
  /** Null for a date with no plan. */
  log: ServerDay | null;
  /** New with every copy. A reply is stored only over the copy that stood when it was asked for. */
  stamp: string;
  kept_at: number;
}

export interface KeptRead {
  value: unknown;
  kept_at: number;
}

export interface Kinds {
  changes: QueuedChange;
  days: DayCopy;
  /** What the trader typed or chose. Like a change, it outlives a sign-out. */
  drafts: string;
  reads: KeptRead;
}

export type Kind = keyof Kinds;

export const KINDS: readonly Kind[] = ['changes', 'days', 'drafts', 'reads'];

/** In a write, an undefined value deletes the row. */
export type Row = { [K in Kind]: { kind: K; name: string; value: Kinds[K] | undefined } }[Kind];

export interface Write {
  rows: Row[];
  /** The write is left out unless this day's copy still has this stamp. */
  over?: { name: string; stamp: string | undefined };
}

/** One user's part of the device's storage, which all of that user's tabs share. */
export interface Disk {
  load(): Promise<Row[]>;
  /** One transaction. Answers with the writes that were made. */
  write(writes: Write[]): Promise<Write[]>;
  clear(kinds: readonly Kind[]): Promise<void>;
}
