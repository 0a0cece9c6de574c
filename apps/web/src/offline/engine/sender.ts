import { currentLocale, ENGLISH } from '@app/messages/locale';
import type { DayChange } from '@app/tracker-kit';
import { Question, type Surroundings } from './copies.ts';
import type { Shelf } from './shelf.ts';
import {
  nameOf,
  type DayKey,
  type QueuedChange,
  type Row,
  type ServerDay,
  type Write,
} from './stored-format.ts';

export type SentChange = DayChange & DayKey & { id: string };

interface Result {
  id: string;
  status: 'applied' | 'refused';
  code?: string | undefined;
  message?: string | undefined;
}

export interface Receipt {
  results: Result[];
  days: (ServerDay & DayKey)[];
}

export type Post = (changes: SentChange[]) => Promise<Receipt>;

/** Runs `work` later, and answers with a way to call it off. */
export type Schedule = (work: () => void, milliseconds: number) => () => void;

const MAX_CHANGES = 200;
/** The server takes 100 kB. The rest is for the brackets and commas. */
const MAX_BYTES = 99_000;
export const AFTER_PAINT_MS = 60;
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 30_000;

function sentAs({ id, account_id, date, change }: QueuedChange): SentChange {
  return { ...change, id, account_id, date };
}

function firstBatch(waiting: QueuedChange[]): QueuedChange[] {
  const encoder = new TextEncoder();
  let bytes = 0;
  return waiting.slice(0, MAX_CHANGES).filter((entry, index) => {
    bytes += encoder.encode(JSON.stringify(sentAs(entry))).length;
    return index === 0 || bytes <= MAX_BYTES;
  });
}

function afterResult(entry: QueuedChange, result: Result, day: ServerDay | undefined): Row {
  const { status, code, message = '' } = result;
  const wasGone = entry.change.type === 'remove' && code === 'mark_missing';
  const isDone = status === 'applied' || wasGone;
  const language = currentLocale().code;
  const refusal = {
    code,
    message,
    ...(language !== ENGLISH.code && { language }),
    ...(code === 'note_changed' && { other_note: day?.note }),
  };
  const value = isDone ? undefined : { ...entry, refusal };
  return { kind: 'changes', name: entry.id, value };
}

/** Sends the waiting changes in order, and tries again for ever. The server ignores a repeat. */
export class Sender {
  /** Why the last attempt failed. Undefined once one succeeds. */
  failure: unknown;
  /** Goes up whenever the server's days have changed by this tab's doing. */
  deliveries = 0;
  /** Null while this user is not signed in. */
  post: Post | null = null;

  private readonly shelf: Shelf;
  private readonly around: Surroundings & { schedule: Schedule };
  private running: Promise<void> | undefined;
  private wasAskedAgain = false;
  private failures = 0;
  private callOff: (() => void) | undefined;

  constructor(shelf: Shelf, around: Surroundings & { schedule: Schedule }) {
    this.shelf = shelf;
    this.around = around;
  }

  /** Sends now. Ends when nothing waits or an attempt fails, and never rejects. */
  send(): Promise<void> {
    this.callOff?.();
    this.callOff = undefined;
    this.wasAskedAgain = true;
    this.running ??= this.run();
    return this.running;
  }

  /** After a press, which is painted first. */
  sendSoon(): void {
    this.callOff?.();
    this.callOff = this.around.schedule(() => void this.send(), AFTER_PAINT_MS);
  }

  /** For changes that another tab made: it sends them itself, unless it is closed first. */
  sendLater(): void {
    if (this.running || this.callOff || !this.post || this.waiting().length === 0) return;
    const pause = Math.min(FIRST_PAUSE_MS * 2 ** this.failures, LONGEST_PAUSE_MS);
    this.callOff = this.around.schedule(() => void this.send(), pause);
  }

  waiting(): QueuedChange[] {
    return this.shelf.queue.filter(({ refusal }) => !refusal);
  }

  private async run(): Promise<void> {
    // A press that is on its way to the disk counts as waiting.
    await this.shelf.write(() => []);
    let hasDelivered = false;
    while (this.post && this.waiting().length > 0) {
      this.wasAskedAgain = false;
      try {
        await this.deliver(this.post, firstBatch(this.waiting()));
        this.failures = 0;
        this.failure = undefined;
        hasDelivered = true;
      } catch (error) {
        this.failure = error;
        this.shelf.announce();
        // The network may have come back while that attempt hung.
        if (this.wasAskedAgain) continue;
        this.failures += 1;
        break;
      }
    }
    if (this.waiting().length === 0) this.failure = undefined;
    if (hasDelivered) this.deliveries += 1;
    this.running = undefined;
    this.sendLater();
    this.shelf.announce();
  }

  private async deliver(post: Post, batch: QueuedChange[]): Promise<void> {
    const question = new Question(this.shelf, this.around);
    const { results, days } = await post(batch.map(sentAs));
    const answered = batch.map((entry) => {
      const result = results.find(({ id }) => id === entry.id);
      if (!result) throw new Error(`The reply says nothing of change ${entry.id}.`);
      return { entry, result };
    });

    // A day's new copy and the end of its changes are one write, so neither shows without the other.
    const settle = (key: DayKey): Write => {
      const own = answered.filter(({ entry }) => nameOf(entry) === nameOf(key));
      const day = days.find((given) => nameOf(given) === nameOf(key));
      const wasRead = day !== undefined || own.some(({ result }) => result.code !== 'malformed');
      return question.guarded(key, [
        ...own
          .filter(({ entry }) => this.shelf.contents.changes.has(entry.id))
          .map(({ entry, result }) => afterResult(entry, result, day)),
        ...(wasRead ? question.copyRows(key, day ?? null) : []),
      ]);
    };
    const keys = new Map(batch.map((entry) => [nameOf(entry), entry]));
    // After a sign-out no day may come back to the device. The changes are sent again next time.
    await this.shelf.write(() => (this.post ? [...keys.values()].map(settle) : []));
  }
}
