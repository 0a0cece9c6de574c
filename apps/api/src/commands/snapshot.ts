import { writeFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';

/** Copies a SQLite database as it is at one moment, without holding up those who write to it. */
export function writeSnapshot(source: string, target: string): void {
  // It holds password hashes, so only its owner may read it.
  writeFileSync(target, '', { mode: 0o600, flag: 'wx' });
  const database = new Sqlite(source, { readonly: true });
  try {
    database.pragma('synchronous = FULL');
    database.prepare('vacuum into ?').run(target);
  } finally {
    database.close();
  }
}
