import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { Kysely, SqliteDialect, type Dialect } from 'kysely';
import type { Config } from '../config/config.ts';
import { reasonOf, type Log } from '../runtime/log.ts';
import { SECOND } from '../runtime/time.ts';
import { takeBackup } from './backups.ts';
import { isBehind, migrate } from './migrate.ts';
import { postgresDialect } from './postgres.ts';
import {
  DeletedDatabaseError,
  sqliteFileIn,
  storageFaultOf,
  watchFiles,
  type StorageFault,
} from './storage.ts';
import type { Database, Tables } from './tables.ts';

export { sqliteFileIn };

const PATIENCE = 5 * SECOND;
/** Within the 15 s that the app waits. */
const QUERY_TIMEOUT = 10 * SECOND;

const CAUSES: Record<StorageFault, string> = {
  deleted: 'Its folder or file is gone.',
  full: 'The disk is full.',
  read_only: 'It is read-only.',
  disk: 'The disk refuses writes: it may be full, over a quota or failing.',
};

/** When two servers switch a new file together, SQLite fails one at once instead of waiting. */
async function switchToWal(database: Sqlite.Database, triesLeft = 5): Promise<void> {
  try {
    database.pragma('journal_mode = WAL');
  } catch (error) {
    const isBusy = error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY';
    if (!isBusy || triesLeft === 0) throw error;
    await setTimeout(100);
    await switchToWal(database, triesLeft - 1);
  }
}

/**
 * Kysely prepares each statement anew as it runs it. Parsing takes longer than a read by key, so
 * statements are kept. It is also the one place that every write passes.
 */
function withStatementCache(database: Sqlite.Database, beforeWrite: () => void): Sqlite.Database {
  const prepare = database.prepare.bind(database);
  const statements = new Map<string, Sqlite.Statement>();
  database.prepare = ((sql: string) => {
    // Lists of any length make statements without number.
    if (statements.size > 500) statements.clear();
    const statement = statements.get(sql) ?? prepare(sql);
    statements.set(sql, statement);
    // `vacuum into` writes only to its copy, which is how a deleted file is rescued.
    const writes = statement.readonly ? sql === 'commit' : !sql.startsWith('vacuum into');
    if (writes) beforeWrite();
    return statement;
  }) as typeof prepare;
  return database;
}

async function sqliteDialect(dataDir: string): Promise<Dialect> {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const file = sqliteFileIn(dataDir);
  // It holds password hashes, and the folder may be open to others. SQLite's logs take its mode.
  if (!existsSync(file)) writeFileSync(file, '', { flag: 'a', mode: 0o600 });
  const database = new Sqlite(file, { timeout: PATIENCE });
  await switchToWal(database);
  database.pragma('synchronous = FULL');
  database.pragma('foreign_keys = ON');
  database.pragma('secure_delete = ON');
  // A first read, which opens the log.
  database.pragma('schema_version');
  const lostFile = watchFiles(dataDir);
  const requireFiles = (): void => {
    const lost = lostFile();
    if (lost) throw new DeletedDatabaseError(`${lost} was deleted or replaced while in use.`);
  };
  return new SqliteDialect({ database: withStatementCache(database, requireFiles) });
}

async function backUpBeforeUpgrade(config: Config, db: Database): Promise<void> {
  if (!(await isBehind(db))) return;
  await takeBackup({ config, db }, 'upgrade', Date.now()).catch((error: unknown) => {
    throw new Error(
      `It needs an upgrade, which was not begun because the backup before it failed. Check BACKUP_DIR. ${reasonOf(error)}`,
    );
  });
}

/** Opens PostgreSQL when DATABASE_URL is set, else the embedded SQLite file, and migrates it. */
export async function openDatabase(config: Config, log: Log): Promise<Database> {
  const url = config.DATABASE_URL;
  let db: Database | undefined;
  try {
    const dialect = await (url ? postgresDialect(url, log) : sqliteDialect(config.DATA_DIR));
    db = new Kysely<Tables>({ dialect });
    if (!url) await backUpBeforeUpgrade(config, db);
    await migrate(db);
    if (!url) return db;
    // A migration may take any time, and a request may not.
    await db.destroy();
    return new Kysely<Tables>({ dialect: await postgresDialect(url, log, QUERY_TIMEOUT) });
  } catch (error) {
    await db?.destroy();
    const setting = url ? 'DATABASE_URL' : 'DATA_DIR';
    const fault = storageFaultOf(config, error);
    const reason = fault ? `${CAUSES[fault]} (${reasonOf(error)})` : reasonOf(error);
    throw new Error(`The database in ${setting} cannot be used. ${reason}`);
  }
}
