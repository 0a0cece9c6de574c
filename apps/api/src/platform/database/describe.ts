import type { Config } from '../config/config.ts';
import { sqliteFileIn } from './storage.ts';

/** Names the database in use, without the password that DATABASE_URL may hold. */
export function describeDatabase({ DATABASE_URL, DATA_DIR }: Config): string {
  if (!DATABASE_URL) return `SQLite, ${sqliteFileIn(DATA_DIR)}`;
  // An address with a login and no host, as for a Unix socket, is one that only the driver reads.
  const url = URL.parse(DATABASE_URL);
  return url ? `PostgreSQL, ${url.host}${url.pathname}` : 'PostgreSQL, at DATABASE_URL';
}
