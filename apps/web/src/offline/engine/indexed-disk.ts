import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Disk, Kind, Row, Write } from './stored-format.ts';

interface Schema extends DBSchema {
  rows: { key: [user: string, kind: Kind, name: string]; value: Row & { user: string } };
}

type Database = IDBPDatabase<Schema>;

/** Safari can leave a request to open unanswered. */
const OPEN_TIMEOUT_MS = 8000;

/** An array sorts after every string, so this spans each key that starts with `prefix`. */
const under = (...prefix: string[]): IDBKeyRange => IDBKeyRange.bound(prefix, [...prefix, []]);

function open(): Promise<Database> {
  return new Promise((resolve, reject) => {
    const opening = openDB<Schema>('tracker-device', 1, {
      upgrade: (db) => void db.createObjectStore('rows', { keyPath: ['user', 'kind', 'name'] }),
      // A newer build in another tab is waiting to upgrade.
      blocking: () => void opening.then((db) => db.close()),
    });
    const timer = setTimeout(() => reject(new Error('IndexedDB did not open.')), OPEN_TIMEOUT_MS);
    opening.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

async function writeAll(db: Database, user: string, writes: Write[]): Promise<Write[]> {
  const { store, done } = db.transaction('rows', 'readwrite');
  const made: Write[] = [];
  async function request(): Promise<void> {
    const requests: Promise<unknown>[] = [];
    for (const write of writes) {
      const copy = write.over && (await store.get([user, 'days', write.over.name]));
      if ((copy?.kind === 'days' ? copy.value?.stamp : undefined) === write.over?.stamp) {
        made.push(write);
      }
    }
    for (const row of made.flatMap(({ rows }) => rows)) {
      const gone = row.value === undefined;
      requests.push(gone ? store.delete([user, row.kind, row.name]) : store.put({ user, ...row }));
    }
    // Saves the round trip that the browser would wait for, between a press and its paint.
    store.transaction.commit();
    await Promise.all(requests);
  }
  await Promise.all([request(), done]);
  return made;
}

/** One user's rows in IndexedDB. No key outside that user's id is ever read or written. */
export function indexedDisk(user: string): Disk {
  let connection: Promise<Database> | undefined;

  /** A phone drops the connection of a tab that has slept, so a failure gets a new one, once. */
  async function using<Result>(work: (db: Database) => Promise<Result>): Promise<Result> {
    const db = await (connection ??= open());
    return work(db).catch(async () => {
      db.close();
      return work(await (connection = open()));
    });
  }

  return {
    load: () => using(async (db) => db.getAll('rows', under(user))),
    write: (writes) => using((db) => writeAll(db, user, writes)),
    clear: (kinds) =>
      using(async (db) => {
        const { store, done } = db.transaction('rows', 'readwrite');
        await Promise.all([...kinds.map((kind) => store.delete(under(user, kind))), done]);
      }),
  };
}
