// Plain JavaScript, because Node 20 cannot start a thread from a TypeScript file.
import { workerData } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';

/** @type {{ source: string | null, target: string }} With no source, the target is only checked. */
const { source, target } = workerData;

/** @type {(file: string, work: (database: Sqlite.Database) => void) => void} */
function using(file, work) {
  const database = new Sqlite(file, { readonly: true });
  try {
    work(database);
  } catch (error) {
    // The driver's own class loses its message on the way to another thread.
    throw new Error(error instanceof Error ? error.message : String(error));
  } finally {
    database.close();
  }
}

if (source) {
  using(source, (database) => {
    database.pragma('synchronous = FULL');
    database.prepare('vacuum into ?').run(target);
  });
}
using(target, (copy) => {
  const verdict = copy.pragma('integrity_check(1)', { simple: true });
  if (verdict !== 'ok') throw new Error(`The copy is damaged: ${String(verdict)}.`);
});
