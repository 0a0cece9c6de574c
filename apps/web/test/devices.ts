import { applyChange, stampAfter, type DayChange } from '@app/tracker-kit';
import { IDBFactory } from 'fake-indexeddb';
import { EXAMPLE_INPUT } from '../../../packages/tracker-kit/test/example-days.ts';
import { DeviceRecord, type ChangeMaker } from '../src/offline/engine/device-record.ts';
import { indexedDisk } from '../src/offline/engine/indexed-disk.ts';
import type { Receipt, SentChange } from '../src/offline/engine/sender.ts';
import {
  nameOf,
  type DayKey,
  type Disk,
  type ServerDay,
} from '../src/offline/engine/stored-format.ts';

export const MONDAY = { account_id: 'main', date: '2026-05-18' };
export const TUESDAY = { account_id: 'main', date: '2026-05-19' };
export const PLAN: DayChange = { type: 'plan', settings: { ...EXAMPLE_INPUT, stop_loss: '100' } };

const NOON = Date.parse('2026-05-18T12:00:00Z');
let ids = 0;

/** The server's rule for changes: each id is applied once, and a refused one is judged again. */
export class Server {
  readonly days = new Map<string, ServerDay & DayKey>();
  readonly applied = new Set<string>();
  readonly batches: SentChange[][] = [];

  day = (key: DayKey) => this.days.get(nameOf(key)) ?? null;

  take(changes: SentChange[]): Receipt {
    this.batches.push(changes);
    const results = changes.map(({ id, account_id, date, ...change }) => {
      if (this.applied.has(id)) return { id, status: 'applied' as const };
      const key = { account_id, date };
      const outcome = applyChange(this.day(key), change);
      if (!outcome.ok) return { id, status: 'refused' as const, code: outcome.fault.code };
      this.applied.add(id);
      this.days.set(nameOf(key), { ...outcome.log, ...key, revision: id });
      return { id, status: 'applied' as const };
    });
    return { results, days: changes.flatMap((change) => this.day(change) ?? []) };
  }

  post = async (changes: SentChange[]) => this.take(changes);
}

/** Gives the test an empty IndexedDB. */
export function newBrowser() {
  globalThis.indexedDB = new IDBFactory();
}

/** A page that has just loaded. Its retries wait in `timers` until the test runs them. */
export async function openTab(disk: Disk = indexedDisk('ana')) {
  const timers = new Map<() => void, number>();
  const record = new DeviceRecord({
    disk,
    newId: () => `id-${++ids}`,
    now: () => NOON,
    schedule(work, milliseconds) {
      timers.set(work, milliseconds);
      return () => void timers.delete(work);
    },
    tellOtherTabs: () => undefined,
  });
  await record.loaded;
  return Object.assign(record, { timers });
}

export function trade(marking_type: 'complete' | 'loss', id = `mark-${++ids}`): ChangeMaker {
  return (day) => ({
    type: 'add',
    mark: { id, marking_type, stake: day?.next_stake ?? '1', at: day && stampAfter(day, NOON) },
  });
}

export const noNetwork = () => Promise.reject(new Error('No network.'));

/** A call that answers when the test says so. `asked` resolves once it has been made. */
export function held<Given extends unknown[], Reply>(answer: (...given: Given) => Reply) {
  let [onAsked, release] = [() => {}, () => {}];
  const asked = new Promise<void>((resolve) => (onAsked = resolve));
  const released = new Promise<void>((resolve) => (release = resolve));
  async function call(...given: Given) {
    const reply = answer(...given);
    onAsked();
    await released;
    return reply;
  }
  return { call, asked, release };
}
