import Sqlite from 'better-sqlite3';
import { Kysely, sql } from 'kysely';
import { migrate } from '../platform/database/migrate.ts';
import { postgresDialect } from '../platform/database/postgres.ts';
import type { Database, Tables } from '../platform/database/tables.ts';
import { logToStderr, reasonOf } from '../platform/runtime/log.ts';

type Row = Record<string, unknown>;

/** PostgreSQL takes 65,535 values in a statement, which leaves room for 131 columns. */
const BATCH = 500;
/** A full day can hold megabytes of marks, and a statement at most a gigabyte. */
const BATCH_CHARACTERS = 10_000_000;

const charactersIn = (row: Row): number => Object.values(row).join('').length;

/** Every table, each after those it refers to. Read from the file, so that none can be forgotten. */
function tablesOf(source: Sqlite.Database): string[] {
  const names = source
    .prepare<[], string>(
      "select name from sqlite_schema where type = 'table' and name not glob 'sqlite_*' and name not glob 'kysely_*'",
    )
    .pluck();
  const parentsOf = source
    .prepare<[string], string>('select "table" from pragma_foreign_key_list(?)')
    .pluck();
  const seen = new Set<string>();
  const withParents = (table: string): string[] => {
    if (seen.has(table)) return [];
    seen.add(table);
    return [...parentsOf.all(table).flatMap(withParents), table];
  };
  return names.all().flatMap(withParents);
}

async function copyTable(source: Sqlite.Database, trx: Database, table: string): Promise<number> {
  const insert = trx.withTables<Record<string, Row>>().insertInto(table);
  let batch: Row[] = [];
  let characters = 0;
  let count = 0;
  for (const row of source.prepare<[], Row>(`select * from "${table}"`).iterate()) {
    count += 1;
    characters += charactersIn(row);
    if (batch.push(row) < BATCH && characters < BATCH_CHARACTERS) continue;
    await insert.values(batch).execute();
    batch = [];
    characters = 0;
  }
  if (batch.length > 0) await insert.values(batch).execute();
  return count;
}

/** The default plans are the only rows of a database that nobody has used. */
async function requireUnused(trx: Database, tables: string[]): Promise<void> {
  for (const table of tables.filter((name) => name !== 'plans')) {
    const { rows } = await sql`select from ${sql.table(table)} limit 1`.execute(trx);
    if (rows.length > 0) throw new Error(`It has data in "${table}". Restore to a new database.`);
  }
}

/** Makes the schema, then copies every row in one transaction. Returns how many there were. */
export async function copyToPostgres(file: string, url: string): Promise<number> {
  const db = new Kysely<Tables>({ dialect: await postgresDialect(url, logToStderr) });
  const source = new Sqlite(file, { readonly: true });
  try {
    const tables = tablesOf(source);
    const everyTable = sql.join(tables.map((table) => sql.table(table)));
    // Before anything else too, so that a site named by mistake is neither migrated nor held up.
    const present = await sql`select where to_regclass('users') is not null`.execute(db);
    if (present.rows.length > 0) await requireUnused(db, ['users']);
    await migrate(db);
    return await db.transaction().execute(async (trx) => {
      // A server that is already running sees either nothing or everything.
      await sql`lock table ${everyTable}`.execute(trx);
      await requireUnused(trx, tables);
      await sql`truncate ${everyTable}`.execute(trx);
      let count = 0;
      for (const table of tables) count += await copyTable(source, trx, table);
      await sql`analyze ${everyTable}`.execute(trx);
      return count;
    });
  } catch (error) {
    throw new Error(`The database in DATABASE_URL cannot be used. ${reasonOf(error)}`);
  } finally {
    source.close();
    await db.destroy();
  }
}
