import type { ImportBatch } from '@app/tracker-kit';
import { ApiError, messageOf } from '../../api/api-error.ts';
import type { ImportCall, ImportOutcome } from '../../api/resources/imports.ts';
import type { Shelf } from '../../offline/engine/shelf.ts';
import type { Disk, Row } from '../../offline/engine/stored-format.ts';
import { UNFINISHED_IMPORT } from '../../offline/unfinished-import.ts';

/** Kept on the device, and read by later builds: add to it, and never change it. */
export interface ImportJob {
  /** What every call says. */
  call: Pick<ImportCall, 'broker' | 'account_id' | 'opening_balance'> & {
    import_id: string;
    file_name: string;
  };
  /** How many trades or marks each call carries. */
  sizes: number[];
  /** Trades that the preview already found no room for. */
  left_out: number;
}

export type ImportState =
  | { phase: 'idle' | 'stopped' }
  | {
      phase: 'sending';
      job: ImportJob;
      done: number;
      isKept: boolean;
      isWaiting: boolean;
      failure?: string | undefined;
    }
  | { phase: 'done'; summary: ImportOutcome['import']; leftOut: number };

export interface ImportDevice {
  /** Holds the job, for all of the user's tabs. */
  shelf: Pick<Shelf, 'draft' | 'keepDraft'>;
  /** Holds the calls that are still to be sent. */
  disk: Disk;
  /** Null once the user has signed out. */
  poster(): ((call: ImportCall) => Promise<ImportOutcome>) | null;
  pause(milliseconds: number): Promise<void>;
}

const LONGEST_PAUSE_MS = 15_000;
/** A whole call may not get through a weak network in time. */
const TRADES_WHEN_WEAK = 100;

const rowOf = (job: ImportJob, index: number, value?: string): Row => ({
  kind: 'drafts',
  name: `${job.call.import_id} ${index}`,
  value,
});

/** Sends an import's calls in order, until all are answered. Any of them may safely be sent twice. */
export class ImportSender {
  state: ImportState = { phase: 'idle' };
  private readonly device: ImportDevice;
  private readonly listeners = new Set<() => void>();
  private wake = (): void => undefined;
  private running: Promise<void> | undefined;

  constructor(device: ImportDevice) {
    this.device = device;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  start(job: ImportJob, batches: string[]): Promise<void> {
    return this.alone(async () => {
      const { disk, shelf } = this.device;
      this.show({ phase: 'sending', job, done: 0, isKept: true, isWaiting: false });
      const rows = batches.map((json, index) => rowOf(job, index, json));
      const isKept = await disk.write([{ rows }]).then(
        () => true,
        () => false,
      );
      await shelf.keepDraft(UNFINISHED_IMPORT, JSON.stringify(job));
      await this.send(job, batches, isKept);
    });
  }

  /** Goes on with what a reload, a closed tab or a sign-out cut short. */
  resume(): Promise<void> {
    const kept = this.device.shelf.draft(UNFINISHED_IMPORT);
    if (!kept) return Promise.resolve();
    return this.alone(async () => {
      const job = JSON.parse(kept) as ImportJob;
      const rows = await this.device.disk.load().catch(() => []);
      const stored = new Map(rows.map(({ name, value }) => [name, value as string]));
      const batches = job.sizes.map((_, index) => stored.get(rowOf(job, index).name));
      // The last call is kept to the end, so without it the calls were never on the disk.
      await (batches.at(-1) ? this.send(job, batches, true) : this.end(job, { phase: 'stopped' }));
    });
  }

  retry(): void {
    this.wake();
  }

  async stop(): Promise<void> {
    await this.device.shelf.keepDraft(UNFINISHED_IMPORT, undefined);
    this.wake();
    await this.running;
    if (this.state.phase === 'idle') this.show({ phase: 'stopped' });
  }

  /** Takes the last import's outcome off the screen. */
  dismiss(): void {
    if (this.state.phase !== 'sending') this.show({ phase: 'idle' });
  }

  private alone(work: () => Promise<void>): Promise<void> {
    return (this.running ??= work().finally(() => (this.running = undefined)));
  }

  private show(state: ImportState): void {
    this.state = state;
    for (const listener of this.listeners) listener();
  }

  private isCurrent(job: ImportJob): boolean {
    return this.device.shelf.draft(UNFINISHED_IMPORT) === JSON.stringify(job);
  }

  private async end(job: ImportJob, state: ImportState): Promise<void> {
    if (this.isCurrent(job)) await this.device.shelf.keepDraft(UNFINISHED_IMPORT, undefined);
    const rows = job.sizes.map((_, index) => rowOf(job, index));
    await this.device.disk.write([{ rows }]).catch(() => undefined);
    this.show(state);
  }

  private async send(
    job: ImportJob,
    batches: (string | undefined)[],
    isKept: boolean,
  ): Promise<void> {
    const sending = { phase: 'sending', job, isKept, isWaiting: false } as const;
    let [done, leftOut, failures] = [0, job.left_out, 0];
    let summary: ImportOutcome['import'] = null;
    for (const [index, json] of batches.entries()) {
      if (json === undefined) {
        done += job.sizes[index] ?? 0;
        continue;
      }
      const { trades, remove } = JSON.parse(json) as ImportBatch;
      let most = trades.length;
      while (trades.length + remove.length > 0) {
        const post = this.device.poster();
        if (!post) return this.show({ phase: 'idle' });
        // Stopped here, or ended by another tab.
        if (!this.isCurrent(job)) return this.end(job, { phase: 'idle' });
        this.show({ ...sending, done, isWaiting: failures > 0 });
        try {
          const outcome = await post({ ...job.call, trades: trades.slice(0, most), remove });
          done += trades.splice(0, most).length + remove.splice(0).length;
          [summary, leftOut, failures] = [outcome.import, leftOut + outcome.refused.length, 0];
        } catch (error) {
          const known = error instanceof ApiError ? error : undefined;
          if (known?.code === 'import_undone') return this.end(job, { phase: 'idle' });
          if (!this.device.poster() || !this.isCurrent(job)) continue;
          if (known?.status === 0) most = TRADES_WHEN_WEAK;
          const isWaiting = Boolean(known?.retryable) || known?.status === 429;
          const woken = new Promise<void>((resolve) => (this.wake = resolve));
          this.show({
            ...sending,
            done,
            isWaiting,
            failure: isWaiting ? undefined : messageOf(error),
          });
          const pause = Math.min(LONGEST_PAUSE_MS, 1000 * 2 ** failures);
          failures += Number(isWaiting);
          await Promise.race([woken, ...(isWaiting ? [this.device.pause(pause)] : [])]);
        }
      }
      if (index === batches.length - 1) break;
      await this.device.disk.write([{ rows: [rowOf(job, index)] }]).catch(() => undefined);
    }
    return this.end(job, { phase: 'done', summary, leftOut });
  }
}
