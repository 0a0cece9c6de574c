import { statSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Kysely, sql, SqliteDialect } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { emptyDatabase, temporaryFolder } from '../../../test/test-database.ts';
import { PASSWORD, testServer } from '../../../test/test-server.ts';
import { trackerOf } from '../../../test/tracker-calls.ts';
import { DAY } from '../runtime/time.ts';
import { postgresDialect } from './postgres.ts';

test('a database written by a newer version is refused', async () => {
  const api = await testServer();
  await sql`insert into kysely_migration values ('9999-future', '2999-01-01T00:00:00.000Z')`.execute(
    api.db,
  );
  await expect(testServer(api.env)).rejects.toThrow('written by a newer version');
});

test('a start waits for another server that is creating the same SQLite file', async () => {
  const DATA_DIR = await temporaryFolder();
  const rival = new Sqlite(join(DATA_DIR, 'so-tracker.sqlite')).exec('begin immediate');
  const starting = testServer({ DATA_DIR });
  rival.close();
  expect((await (await starting).guest.get('/health')).status).toBe(200);
});

test('a migration that fails leaves nothing of itself behind', async () => {
  const place = await emptyDatabase();
  const dialect = place.DATABASE_URL
    ? await postgresDialect(place.DATABASE_URL, () => undefined)
    : new SqliteDialect({ database: new Sqlite(join(place.DATA_DIR, 'so-tracker.sqlite')) });
  const db = new Kysely({ dialect });
  onTestFinished(() => db.destroy());
  // The first migration makes `users` before it comes to this one.
  await sql`create table site_settings (name text)`.execute(db);

  await expect(testServer(place)).rejects.toThrow('already exists');
  expect((await db.introspection.getTables()).map(({ name }) => name)).toEqual(['site_settings']);
});

test("the sweep removes what has expired, and never a trader's days", async () => {
  const api = await testServer();
  const tracker = trackerOf(await api.member());
  await tracker.plan();
  await tracker.mark('loss', { request_id: 'one' });
  await api.guest.post('/auth/register/request-otp', {
    email: 'trader@example.com',
    password: PASSWORD,
    first_name: 'Sample',
    last_name: 'Trader',
  });
  await api.mails();
  const before = await api.everything();
  await api.jobs.sweep.run();
  expect(await api.everything()).toBe(before);

  api.wait(30 * DAY);
  await api.jobs.sweep.run();
  await api.jobs.milestones.run();
  const tablesInUse = (await api.everything()).split('\n').map((row) => row.split(' ')[0]);
  expect(new Set(tablesInUse)).toEqual(new Set(['days', 'ledger', 'milestones', 'plans', 'users']));
});

test('the sweep goes on past one batch', async () => {
  const api = await testServer();
  const rows = Array.from({ length: 1201 }, (_, n) => ({
    key: `k${n}`,
    hits: 1,
    resets_at: n === 0 ? 2 ** 50 : 0,
  }));
  await api.db.insertInto('throttles').values(rows).execute();
  await api.jobs.sweep.run();
  expect(await api.db.selectFrom('throttles').select('key').execute()).toEqual([{ key: 'k0' }]);
});

test('SQLite syncs each commit to disk, in files that only their owner can read', async () => {
  const DATA_DIR = await temporaryFolder();
  const { db } = await testServer({ DATA_DIR });
  expect((await sql`pragma synchronous`.execute(db)).rows).toEqual([{ synchronous: 2 }]);
  for (const name of ['so-tracker.sqlite', 'so-tracker.sqlite-wal']) {
    expect(statSync(join(DATA_DIR, name)).mode & 0o777).toBe(0o600);
  }
});
