import { randomUUID } from 'node:crypto';
import { accessSync, constants, statfsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from '../config/config.ts';
import type { Database } from './tables.ts';

export const MEGABYTE = 1_000_000;

export const sqliteFileIn = (dataDir: string): string => join(dataDir, 'so-tracker.sqlite');

/** Why nothing can be saved. `disk` is a failed read or write that has no other explanation. */
export type StorageFault = 'deleted' | 'full' | 'read_only' | 'disk';

export class DeletedDatabaseError extends Error {}

/** In bytes. */
export function spaceIn(folder: string): { free: number; total: number } {
  const { bavail, blocks, bsize } = statfsSync(folder);
  return { free: bavail * bsize, total: blocks * bsize };
}

/**
 * Call it once the database is open. The answer names a file of it that is no longer the one at its
 * path: the system lets a process go on writing to a deleted file, and drops all of it at the end.
 */
export function watchFiles(dataDir: string): () => string | undefined {
  const files = [sqliteFileIn(dataDir), `${sqliteFileIn(dataDir)}-wal`];
  const inodeOf = (file: string): bigint | undefined =>
    statSync(file, { bigint: true, throwIfNoEntry: false })?.ino;
  const opened = files.map(inodeOf);
  return () => files.find((file, index) => inodeOf(file) !== opened[index]);
}

function folderFault(folder: string): StorageFault | undefined {
  try {
    accessSync(folder, constants.W_OK);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENOENT' ? 'deleted' : 'read_only';
  }
  return spaceIn(folder).free < MEGABYTE ? 'full' : undefined;
}

/** The cause behind a database's error, if it is the disk. SQLite calls most of them "disk I/O error". */
export function storageFaultOf(config: Config, error: unknown): StorageFault | undefined {
  if (error instanceof DeletedDatabaseError) return 'deleted';
  const code = String((error as { code?: unknown }).code);
  if (code === 'SQLITE_FULL' || code === '53100') return 'full';
  if (code.startsWith('SQLITE_READONLY') || code === '25006') return 'read_only';
  if (/^SQLITE_(IOERR|CANTOPEN)/.test(code)) return folderFault(config.DATA_DIR) ?? 'disk';
  return undefined;
}

/** As large as a busy day, since SQLite's log may have room for one page and not for a mark. */
const PADDING = ' '.repeat(32_000);

/** Commits a write that leaves no row behind. It rejects if the database is out of reach. */
export async function findStorageFault(
  config: Config,
  db: Database,
): Promise<StorageFault | undefined> {
  const name = `probe ${randomUUID()}`;
  const value = config.DATABASE_URL ? '' : PADDING;
  try {
    await db.transaction().execute(async (trx) => {
      await trx.insertInto('site_settings').values({ name, value }).execute();
      await trx.deleteFrom('site_settings').where('name', '=', name).execute();
    });
  } catch (error) {
    const fault = storageFaultOf(config, error);
    if (!fault) throw error;
    return fault;
  }
  return config.DATABASE_URL ? undefined : folderFault(config.DATA_DIR);
}
