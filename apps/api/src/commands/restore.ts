import {
  accessSync,
  chownSync,
  constants,
  existsSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import type { Config } from '../platform/config/config.ts';
import { backupFolderOf, listBackups } from '../platform/database/backups.ts';
import { migrate } from '../platform/database/migrate.ts';
import { sqliteFileIn } from '../platform/database/storage.ts';
import type { Tables } from '../platform/database/tables.ts';
import { reasonOf } from '../platform/runtime/log.ts';
import { copyToPostgres } from './copy-to-postgres.ts';
import { writeSnapshot } from './snapshot.ts';

const codeOf = (error: unknown): string => (error instanceof Sqlite.SqliteError ? error.code : '');

/** Leaves a checked copy with today's schema, and counts its accounts. The backup is only read. */
async function prepareCopy(file: string, copy: string): Promise<number> {
  const notOurs = 'It is not a backup made by so-tracker backup.';
  let database: Sqlite.Database | undefined;
  try {
    writeSnapshot(file, copy);
    database = new Sqlite(copy);
    const isOurs =
      database.prepare("select 1 from sqlite_schema where name = 'kysely_migration'").get() &&
      database.prepare("select 1 from kysely_migration where name = '0001-schema'").get();
    if (!isOurs) throw new Error(notOurs);
    const verdict = database.pragma('integrity_check(1)', { simple: true });
    if (verdict !== 'ok') throw new Error(`It is damaged: ${String(verdict)}.`);
    await migrate(new Kysely<Tables>({ dialect: new SqliteDialect({ database }) }));
    return Number(
      database.prepare('select count(*) from users where deleted_at is null').pluck().get(),
    );
  } catch (error) {
    const known: Record<string, string> = {
      SQLITE_NOTADB: notOurs,
      SQLITE_CORRUPT: 'It is damaged or incomplete.',
    };
    throw new Error(`${file} cannot be used. ${known[codeOf(error)] ?? reasonOf(error)}`);
  } finally {
    database?.close();
  }
}

/** A server holds a shared lock for as long as it runs, so nobody else gets an exclusive one. */
function isInUse(file: string): boolean {
  const database = new Sqlite(file, { timeout: 0 });
  try {
    database.pragma('locking_mode = EXCLUSIVE');
    database.exec('begin exclusive; rollback');
    return false;
  } catch (error) {
    // Any other failure means a damaged database, which is what a restore is for.
    return codeOf(error).startsWith('SQLITE_BUSY');
  } finally {
    database.close();
  }
}

function putInPlace(copy: string, dataDir: string, replace: boolean): string {
  const target = sqliteFileIn(dataDir);
  const hadOne = existsSync(target);
  if (hadOne && isInUse(target)) throw new Error(`${target} is in use. Stop the server first.`);
  if (hadOne && !replace) {
    throw new Error(`${target} already exists. Add --replace to set it aside and restore.`);
  }

  const aside = join(dataDir, `replaced-${new Date().toISOString().replace(/[:.]/g, '-')}.sqlite`);
  // A log left behind by a crash would be replayed onto the restored file.
  for (const suffix of ['', '-wal', '-shm']) {
    if (existsSync(target + suffix)) renameSync(target + suffix, aside + suffix);
  }
  // Run as root, it would otherwise leave a file that the service cannot open.
  const { uid, gid } = statSync(dataDir);
  if (process.getuid?.() === 0) chownSync(copy, uid, gid);
  renameSync(copy, target);
  return `Restored to ${target}.${hadOne ? `\nThe database that was there is now ${aside}.` : ''}`;
}

async function findBackup(place: string): Promise<string> {
  const found = statSync(place, { throwIfNoEntry: false });
  if (!found) throw new Error(`There is no file ${place}.`);
  // Backups are private to the server's user. To anyone else their folder would look empty.
  accessSync(place, constants.R_OK);
  if (found.isFile()) return place;
  const [newest] = await listBackups(place);
  if (newest) return newest.file;
  throw new Error(`There is no file in ${place} that a server made. Name the one to restore.`);
}

/** All or nothing, and it never deletes what was there. */
export async function restore(
  config: Config,
  { file: named, replace }: { file?: string; replace: boolean },
): Promise<string> {
  const { DATA_DIR, DATABASE_URL } = config;
  if (!named && !existsSync(backupFolderOf(config))) {
    throw new Error(`There are no backups in ${backupFolderOf(config)}. Name a file or a folder.`);
  }
  const file = await findBackup(named ?? backupFolderOf(config));
  mkdirSync(DATA_DIR, { recursive: true, mode: 0o700 });
  // In DATA_DIR, because a rename is atomic only within one disk.
  const scratch = mkdtempSync(join(DATA_DIR, 'restoring-'));
  try {
    const copy = join(scratch, 'copy.sqlite');
    const accounts = await prepareCopy(file, copy);
    // The count gives away a copy from a server that had started empty, after a lost disk.
    const held = `${accounts} ${accounts === 1 ? 'account' : 'accounts'}`;
    const chosen = file === named ? '' : `The newest backup is ${file}, with ${held}.\n`;
    if (!DATABASE_URL) return chosen + putInPlace(copy, DATA_DIR, replace);
    return `${chosen}Restored ${await copyToPostgres(copy, DATABASE_URL)} rows to the database in DATABASE_URL.`;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
