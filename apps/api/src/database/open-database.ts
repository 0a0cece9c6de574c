import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Kysely, PostgresDialect, SqliteDialect, type Dialect } from 'kysely';
import type { Config } from '../config.ts';
import { reasonOf, type Log } from '../log.ts';
import { SECOND } from '../time.ts';
import { migrate } from './migrate.ts';
import type { Database, Tables } from './tables.ts';

const PATIENCE = 5 * SECOND;

function sqliteDialect(dataDir: string): Dialect {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const database = new Sqlite(join(dataDir, 'so-tracker.sqlite'), { timeout: PATIENCE });
  database.pragma('journal_mode = WAL');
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
    const dialect = url ? await postgresDialect(url, log) : sqliteDialect(config.DATA_DIR);
    db = new Kysely<Tables>({ dialect });
    await migrate(db);
    return db;
  } catch (error) {
    await db?.destroy();
    const setting = url ? 'DATABASE_URL' : 'DATA_DIR';
    throw new Error(`The database in ${setting} cannot be used. ${reasonOf(error)}`);
  }
}
