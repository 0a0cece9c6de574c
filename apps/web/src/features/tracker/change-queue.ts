import type { TrackerDay } from '@app/api/contract';
import { markRefusal, replayDay, sameSettings, type Mark } from '@app/tracker-kit';
import { ApiError } from '../../api/api-error.ts';

export type Change =
  { kind: 'mark'; mark: Mark } | { kind: 'undo' } | { kind: 'note'; note: string };

/** Changes that were taken off the screen again, and why. */
export interface Rollback {
  changes: Change[];
  reason: string;
  /** No answer came, so the first of them may have been saved after all. */
  unsure: boolean;
}

export interface QueueDependencies {
  /** Saves one change on top of `base`, and returns the day, or null if it has been reset. */
  send(change: Change, base: TrackerDay, requestId: string): Promise<TrackerDay | null>;
  /** Gets each day that the server reports. */
  onDay(day: TrackerDay | null): void;
  onRollback(rollback: Rollback): void;
  newRequestId(): string;
  wait(milliseconds: number): Promise<void>;
}

const RETRY_DELAYS_MS = [400, 1200, 3000];
const CHANGED_ELSEWHERE = 'The day was changed in another tab or on another device.';

function apply(day: TrackerDay, change: Change): TrackerDay {
  if (change.kind === 'note') return { ...day, note: change.note };
  const marks = change.kind === 'mark' ? [...day.marks, change.mark] : day.marks.slice(0, -1);
  return { ...day, ...replayDay(day, marks) };
}

function sameProgress(a: TrackerDay, b: TrackerDay): boolean {
  const written = ({ marks }: TrackerDay): string =>
    marks.map((mark) => mark.marking_type + (mark.broker_percent ?? '')).join();
  return sameSettings(a, b) && written(a) === written(b);
}

/**
 * One day's unsaved changes. Each shows at once, and they are saved one at a time, each on the
 * revision that the last one made, so the server takes none for a day that the trader has not seen.
 */
export class ChangeQueue {
  /** The day with every unsaved change applied, or null when nothing is waiting. */
  shown: TrackerDay | null = null;
  /** Kept until dismissed: a toast is easy to miss with the broker's window in front. */
  rollbacks: readonly Rollback[] = [];

  private waiting: { change: Change; settle: (saved: boolean) => void }[] = [];
  private draining: Promise<TrackerDay | null> | null = null;
  private readonly listeners = new Set<() => void>();
  private readonly needs: QueueDependencies;

  constructor(needs: QueueDependencies) {
    this.needs = needs;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Adds a change to the day on screen. Resolves to whether it was saved. */
  push(onScreen: TrackerDay, change: Change): Promise<boolean> {
    const day = this.shown ?? onScreen;
    const refused = change.kind === 'mark' && markRefusal(day, change.mark.marking_type) !== null;
    if (refused || (change.kind === 'undo' && day.marks.length === 0))
      return Promise.resolve(false);

    const idle = this.shown === null;
    const saved = new Promise<boolean>((settle) => this.waiting.push({ change, settle }));
    this.shown = apply(day, change);
    this.notify();
    if (idle) this.draining = this.drain(day);
    return saved;
  }

  /** The revision that the day on screen has once it is saved. If that fails, one that is stale. */
  async revisionOf(onScreen: TrackerDay): Promise<string> {
    return ((this.shown && (await this.draining)) ?? onScreen).revision;
  }

  dismissRollbacks(): void {
    this.rollbacks = [];
    this.notify();
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }

  /** Returns the day as it was saved, unless that is not the day that was shown. */
  private async drain(first: TrackerDay): Promise<TrackerDay | null> {
    let base: TrackerDay | null = first;
    try {
      for (let next = this.waiting[0]; next && base; next = this.waiting[0]) {
        const expected = apply(base, next.change);
        const day: TrackerDay | null = await this.save(next.change, base);
        this.needs.onDay(day);
        this.waiting.shift()?.settle(true);
        // The reply to a retry is the day as it is now, which another tab may have moved on.
        base = day && sameProgress(day, expected) ? day : null;
      }
      this.rollBack(CHANGED_ELSEWHERE, false);
      return base;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status === 409) this.needs.onDay((error.data ?? null) as TrackerDay | null);
      this.rollBack(
        error.code === 'stale_revision' ? CHANGED_ELSEWHERE : error.message,
        error.retryable,
      );
      return null;
    } finally {
      this.shown = null;
      this.notify();
    }
  }

  /** A note written elsewhere is no reason to refuse a mark, nor a mark to refuse a note. */
  private async save(change: Change, base: TrackerDay): Promise<TrackerDay | null> {
    try {
      return await this.sendWithRetries(change, base);
    } catch (error) {
      const stale = error instanceof ApiError && error.code === 'stale_revision';
      const current = stale ? (error.data as TrackerDay | null) : null;
      if (!current) throw error;
      const unaffected =
        change.kind === 'note' ? current.note === base.note : sameProgress(current, base);
      if (!unaffected) throw error;
      return this.sendWithRetries(change, current);
    }
  }

  /** Every try carries the same id, so a change whose reply was lost is not counted again. */
  private async sendWithRetries(change: Change, base: TrackerDay): Promise<TrackerDay | null> {
    const requestId = this.needs.newRequestId();
    for (const delay of RETRY_DELAYS_MS) {
      try {
        return await this.needs.send(change, base, requestId);
      } catch (error) {
        if (!(error instanceof ApiError && error.retryable)) throw error;
        await this.needs.wait(delay);
      }
    }
    return this.needs.send(change, base, requestId);
  }

  /** Drops whatever still waits. */
  private rollBack(reason: string, unsure: boolean): void {
    const dropped = this.waiting.splice(0);
    if (dropped.length === 0) return;
    const rollback = { changes: dropped.map(({ change }) => change), reason, unsure };
    this.rollbacks = [...this.rollbacks, rollback];
    for (const { settle } of dropped) settle(false);
    this.needs.onRollback(rollback);
  }
}
