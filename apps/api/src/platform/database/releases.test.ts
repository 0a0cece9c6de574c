import { readFileSync, readdirSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { startTelegramStandIn } from '../../../test/telegram-stand-in.ts';
import { emptyDatabase, temporaryFolder } from '../../../test/test-database.ts';
import { testServer } from '../../../test/test-server.ts';
import { restore } from '../../commands/restore.ts';
import { readConfig } from '../config/config.ts';

const FOLDER = join(import.meta.dirname, '../../../test/releases');
const RELEASES = readdirSync(FOLDER).filter((name) => name.endsWith('.sqlite'));

test.each(RELEASES)('the database of release %s opens whole, and reads as it did', async (name) => {
  const file = join(FOLDER, name);
  const place = await emptyDatabase();
  await (place.DATABASE_URL
    ? restore(readConfig(place), { file, replace: false })
    : copyFile(file, join(place.DATA_DIR, 'so-tracker.sqlite')));
  const telegram = await startTelegramStandIn();
  onTestFinished(() => telegram.close());
  const api = await testServer({ ...place, ...telegram.env });

  const released = new Sqlite(file, { readonly: true });
  onTestFinished(() => void released.close());
  const tables = released
    .prepare<[], string>(
      "select name from sqlite_schema where type = 'table' and name not glob 'kysely_*'",
    )
    .pluck();
  const inOrder = (rows: unknown[]) => rows.map((row) => JSON.stringify(row)).sort();
  for (const table of tables.all()) {
    const then = released.prepare(`select * from ${table}`);
    // A later release may add columns.
    const columns = then.columns().map((column) => sql.ref(column.name));
    const now = await sql`select ${sql.join(columns)} from ${sql.table(table)}`.execute(api.db);
    expect(now.rows.length, table).toBeGreaterThan(0);
    expect(inOrder(now.rows), table).toEqual(inOrder(then.all()));
  }

  const readers = JSON.parse(readFileSync(file.replace(/sqlite$/, 'json'), 'utf8'));
  for (const { email, password, token, replies } of readers) {
    for (const [path, data] of Object.entries<object>(replies)) {
      expect((await api.clientFor(token).get(path)).data, path).toMatchObject(data);
    }
    expect((await api.guest.post('/auth/login', { email, password })).status).toBe(200);
  }
});

test.each(RELEASES)(
  'the database of release %s migrates to the schema of a new one',
  async (name) => {
    const [old, fresh] = [await temporaryFolder(), await temporaryFolder()];
    await copyFile(join(FOLDER, name), join(old, 'so-tracker.sqlite'));
    const schemaIn = async (DATA_DIR: string) => {
      const { db } = await testServer({ DATA_DIR });
      return (await sql`select sql from sqlite_schema order by name`.execute(db)).rows;
    };
    expect(await schemaIn(old)).toEqual(await schemaIn(fresh));
  },
);
