import {
  KINDS,
  type Disk,
  type Kind,
  type Kinds,
  type QueuedChange,
  type Row,
  type Write,
} from './stored-format.ts';

type Contents = { [K in Kind]: Map<string, Kinds[K]> };

export type StorageProblem = 'blocked' | 'full';

const empty = (): Contents => ({
  changes: new Map(),
  days: new Map(),
  drafts: new Map(),
  reads: new Map(),
});

function put<K extends Kind>(
  contents: Contents,
  { kind, name, value }: { kind: K; name: string; value: Kinds[K] | undefined },
): void {
  if (value === undefined) contents[kind].delete(name);
  else contents[kind].set(name, value);
}

/**
 * One user's disk, mirrored in memory so that a screen can read it at once. A write shows only once
 * the disk has it. If the disk fails, the mirror carries on alone for as long as the page lasts.
 */
export class Shelf {
  contents = empty();
  /** Every change, waiting or refused, in order. */
  queue: readonly QueuedChange[] = [];
  problem: StorageProblem | null = null;
  isLoaded = false;

  private readonly disk: Disk;
  private readonly tellOtherTabs: () => void;
  private readonly listeners = new Set<() => void>();
  /** Drafts on their way to the disk. A field cannot wait for it between two keys. */
  private readonly typed = new Map<string, Row & { kind: 'drafts' }>();
  private last: Promise<unknown> = Promise.resolve();

  constructor(disk: Disk, tellOtherTabs: () => void) {
    this.disk = disk;
    this.tellOtherTabs = tellOtherTabs;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  announce(): void {
    for (const listener of this.listeners) listener();
  }

  load(): Promise<void> {
    return this.inTurn(async () => {
      await this.read();
      this.publish();
    });
  }

  /** `decide` runs after every earlier write. Answers whether all of its writes were made. */
  write(decide: () => Write[]): Promise<boolean> {
    return this.inTurn(async () => {
      const writes = decide();
      if (writes.length === 0) return true;
      const stands = ({ over }: Write): boolean =>
        !over || this.contents.days.get(over.name)?.stamp === over.stamp;
      const made = (await this.onDisk(() => this.disk.write(writes))) ?? writes.filter(stands);
      for (const row of made.flatMap(({ rows }) => rows)) put(this.contents, row);
      if (made.length < writes.length) await this.read();
      this.publish();
      this.tellOtherTabs();
      return made.length === writes.length;
    });
  }

  clear(kinds: readonly Kind[]): Promise<void> {
    return this.inTurn(async () => {
      // Tried even after a failure: a full disk can still delete.
      await this.disk.clear(kinds).catch(() => undefined);
      for (const kind of kinds) this.contents[kind].clear();
      this.publish();
      this.tellOtherTabs();
    });
  }

  draft(name: string): string | undefined {
    const row = this.typed.get(name);
    return row ? row.value : this.contents.drafts.get(name);
  }

  async keepDraft(name: string, value: string | undefined): Promise<void> {
    const row = { kind: 'drafts', name, value } as const;
    this.typed.set(name, row);
    this.announce();
    await this.write(() => (this.typed.get(name) === row ? [{ rows: [row] }] : []));
    if (this.typed.get(name) === row) this.typed.delete(name);
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.last.then(work);
    this.last = result.catch(() => undefined);
    return result;
  }

  private async onDisk<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    if (this.problem) return undefined;
    try {
      return await work();
    } catch (error) {
      const isFull = error instanceof Error && error.name === 'QuotaExceededError';
      this.problem = isFull ? 'full' : 'blocked';
      return undefined;
    }
  }

  private async read(): Promise<void> {
    const rows = await this.onDisk(() => this.disk.load());
    this.isLoaded = true;
    if (!rows) return;
    const contents = empty();
    for (const { kind, name, value } of rows.filter((row) => KINDS.includes(row.kind))) {
      // What has not changed stays the same object, so that nothing is drawn again for it.
      const known = this.contents[kind].get(name);
      const isSame = known !== undefined && JSON.stringify(known) === JSON.stringify(value);
      put(contents, { kind, name, value: isSame ? known : value });
    }
    this.contents = contents;
  }

  private publish(): void {
    const queue = [...this.contents.changes.values()].toSorted(
      (one, other) => one.order - other.order || (one.id < other.id ? -1 : 1),
    );
    const isSame =
      queue.length === this.queue.length &&
      queue.every((entry, index) => entry === this.queue[index]);
    if (!isSame) this.queue = queue;
    this.announce();
  }
}
