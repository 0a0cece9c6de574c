import { applyChange, type DayChange, type DayLog, type Fault } from '@app/tracker-kit';
import { Question, readRows, type Surroundings } from './copies.ts';
import { DayViews, waitingFor, type DeviceDay } from './day-views.ts';
import { Sender, type Post, type Schedule } from './sender.ts';
import { Shelf } from './shelf.ts';
import {
  KINDS,
  nameOf,
  type DayKey,
  type Disk,
  type QueuedChange,
  type Row,
  type ServerDay,
  type Write,
} from './stored-format.ts';

export type ChangeMaker = (day: DeviceDay | null) => DayChange | DayChange[] | null;

export interface Device extends Surroundings {
  disk: Disk;
  schedule: Schedule;
  tellOtherTabs(): void;
}

/** A read that loses to another reply is made again, since it may have been the newer of the two. */
const READ_ATTEMPTS = 3;

const rowOf = (entry: QueuedChange): Row => ({ kind: 'changes', name: entry.id, value: entry });
const without = (name: string): Row => ({ kind: 'changes', name, value: undefined });

function markOf(change: DayChange, ...logs: (DayLog | null)[]): QueuedChange['mark'] {
  if (change.type === 'plan' || change.type === 'note') return undefined;
  const wanted = change.type === 'add' ? String(change.mark.id) : change.mark_id;
  return logs.map((log) => log?.marks.findLast(({ id }) => id === wanted)).find(Boolean);
}

/** All that one tab knows and owes of one user's record. It needs neither React nor a page. */
export class DeviceRecord {
  readonly shelf: Shelf;
  readonly days: DayViews;
  readonly sender: Sender;
  readonly loaded: Promise<void>;

  private readonly device: Device;
  /** Goes up at each sign-out, after which no reply that was asked for earlier is stored. */
  private visit = 0;
  private turn = 0;
  private readonly readTurns = new Map<string, number>();

  constructor(device: Device) {
    this.device = device;
    this.shelf = new Shelf(device.disk, () => device.tellOtherTabs());
    this.days = new DayViews(this.shelf);
    this.sender = new Sender(this.shelf, device);
    this.loaded = this.shelf.load();
  }

  /** `post` must carry a credential of this very user. Null stops the sending, and keeps everything. */
  connect(post: Post | null): void {
    if (!post) this.visit += 1;
    this.sender.post = post;
    void this.sender.send();
  }

  /** Takes in what other tabs have written. */
  async catchUp(): Promise<void> {
    await this.shelf.load();
    this.sender.sendLater();
  }

  /** Queues what `make` asks of the day as every earlier press left it: all of it, or none. */
  async change(key: DayKey, make: ChangeMaker): Promise<Fault | null> {
    let fault: Fault | null = null;
    await this.shelf.write(() => {
      const day = this.days.of(key) ?? null;
      const rows: Row[] = [];
      let log: DayLog | null = day;
      for (const change of [make(day) ?? []].flat()) {
        const outcome = applyChange(log, change);
        if (!outcome.ok) {
          fault = outcome.fault;
          return [];
        }
        const entry = { ...key, change, mark: markOf(change, outcome.log, log) };
        const made_at = new Date(this.device.now()).toISOString();
        const order = this.nextOrder() + rows.length;
        rows.push(rowOf({ ...entry, id: this.device.newId(), order, made_at }));
        log = outcome.log;
      }
      return rows.length > 0 ? [{ rows }] : [];
    });
    this.sender.sendSoon();
    return fault;
  }

  /** Puts refused changes at the end of the queue. `instead` is sent in place of what they held. */
  async retry(ids: string[], instead?: DayChange): Promise<void> {
    await this.shelf.write(() => {
      const first = this.nextOrder();
      const rows = this.shelf.queue
        .filter(({ id, refusal }) => refusal && ids.includes(id))
        .map(({ refusal: _refusal, ...entry }, index) =>
          rowOf({ ...entry, change: instead ?? entry.change, order: first + index }),
        );
      return [{ rows }];
    });
    await this.sender.send();
  }

  async discard(ids: string[]): Promise<void> {
    await this.shelf.write(() => [{ rows: ids.map(without) }]);
  }

  /** Sends now, and rejects with the cause if anything still waits afterwards. */
  async whenSent(): Promise<void> {
    await this.sender.send();
    if (this.sender.waiting().length > 0) throw this.sender.failure ?? new Error('Signed out.');
  }

  async refresh(key: DayKey, read: () => Promise<ServerDay | null>): Promise<void> {
    await this.loaded;
    if (waitingFor(this.shelf, key).length > 0) return this.whenSent();
    await this.ask(read, (question, day) => question.read(key, day));
  }

  /** `read` gives the server's last planned day before `key`, so no date between the two has a plan. */
  refreshBefore(key: DayKey, read: () => Promise<(ServerDay & DayKey) | null>): Promise<void> {
    return this.ask(read, (question, day) => [
      ...(day ? question.read(day, day) : []),
      ...[...this.shelf.contents.days.values()]
        .filter(({ account_id, date }) => account_id === key.account_id && date < key.date)
        .filter(({ date }) => !day || date > day.date)
        .flatMap((copy) => question.read(copy, null)),
    ]);
  }

  /** `erase` deletes the day of that revision, and answers with the day that the server then has. */
  async reset(
    key: DayKey,
    erase: (revision: string) => Promise<ServerDay | null>,
  ): Promise<boolean> {
    await this.whenSent();
    const { visit } = this;
    const left = await erase(this.shelf.contents.days.get(nameOf(key))?.log?.revision ?? 'none');
    this.sender.deliveries += 1;
    await this.shelf.write(() => {
      const refused = this.shelf.queue.filter((one) => one.refusal && nameOf(one) === nameOf(key));
      const copy = new Question(this.shelf, this.device).copyRows(key, left);
      const rows = [...copy, ...(left ? [] : refused.map(({ id }) => without(id)))];
      return visit === this.visit ? [{ rows }] : [];
    });
    return left === null;
  }

  /** Keeps what `read` gives, unless a read that began later has been kept by then. */
  async keepRead(name: string, read: () => Promise<unknown>): Promise<void> {
    const { visit } = this;
    const turn = ++this.turn;
    const value = await read();
    await this.shelf.write(() => {
      if (visit !== this.visit || turn < (this.readTurns.get(name) ?? 0)) return [];
      this.readTurns.set(name, turn);
      const known = this.shelf.contents.reads.get(name);
      if (known && JSON.stringify(known.value) === JSON.stringify(value)) return [];
      return [{ rows: readRows(this.shelf, name, value, this.device.now()) }];
    });
  }

  /** Drops what the server can give again. Waiting changes and drafts stay. */
  signOut(): Promise<void> {
    this.connect(null);
    return this.shelf.clear(['days', 'reads']);
  }

  erase(): Promise<void> {
    this.connect(null);
    return this.shelf.clear(KINDS);
  }

  private nextOrder(): number {
    return Math.max(this.device.now(), (this.shelf.queue.at(-1)?.order ?? 0) + 1);
  }

  private async ask<Reply>(
    read: () => Promise<Reply>,
    keep: (question: Question, reply: Reply) => Write[],
  ): Promise<void> {
    const { visit } = this;
    await this.loaded;
    for (let attempt = 0; attempt < READ_ATTEMPTS; attempt += 1) {
      const question = new Question(this.shelf, this.device);
      const reply = await read();
      if (await this.shelf.write(() => (visit === this.visit ? keep(question, reply) : []))) return;
    }
  }
}
