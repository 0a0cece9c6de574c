import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { Kysely, PostgresDialect, SqliteDialect, type Dialect } from 'kysely';
import type { Config } from '../config.ts';
import { reasonOf, type Log } from '../log.ts';
import { SECOND } from '../time.ts';
import { migrate } from './migrate.ts';
import type { Database, Tables } from './tables.ts';

const PATIENCE = 5 * SECOND;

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

async function sqliteDialect(dataDir: string): Promise<Dialect> {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const database = new Sqlite(join(dataDir, 'so-tracker.sqlite'), { timeout: PATIENCE });
  await switchToWal(database);
  database.pragma('synchronous = FULL');
  database.pragma('foreign_keys = ON');
  return new SqliteDialect({ database });
}

async function postgresDialect(connectionString: string, log: Log): Promise<Dialect> {
  const { default: pg } = await import('pg');
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    connectionTimeoutMillis: PATIENCE,
    keepAlive: true,
  });
  // An unheard `error` event would end the process. A busy client's query fails by itself.
  pool.on('error', (error) => log('Lost a database connection', { reason: error.message }));
  pool.on('connect', (client) => client.on('error', () => {}));
  return new PostgresDialect({ pool });
}

/** Opens PostgreSQL when DATABASE_URL is set, else the embedded SQLite file, and migrates it. */
export async function openDatabase(config: Config, log: Log): Promise<Database> {
  const url = config.DATABASE_URL;
  let db: Database | undefined;
  try {
    const dialect = await (url ? postgresDialect(url, log) : sqliteDialect(config.DATA_DIR));
    db = new Kysely<Tables>({ dialect });
    await migrate(db);
    return db;
  } catch (error) {
    await db?.destroy();
    const setting = url ? 'DATABASE_URL' : 'DATA_DIR';
    throw new Error(`The database in ${setting} cannot be used. ${reasonOf(error)}`);
  }
}
