import type { Config } from '../config/config.ts';
import { sqliteFileIn } from './storage.ts';

/** Names the database in use, without the password that DATABASE_URL may hold. */
export function describeDatabase({ DATABASE_URL, DATA_DIR }: Config): string {
  if (!DATABASE_URL) return `SQLite, ${sqliteFileIn(DATA_DIR)}`;
  const [address = ''] = DATABASE_URL.replace(/^.*@|^[^/]*\/\//, '').split('?');
  return `PostgreSQL, ${address}`;
}
