import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import Sqlite from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { expect, test } from 'vitest';
import { everyRow } from '../test/every-row.ts';
import { listBackups } from '../src/platform/database/backups.ts';
import type { Tables } from '../src/platform/database/tables.ts';
import { call, DATABASES, liveSite } from '../test/live-site.ts';
import { startLoad, stored } from '../test/load.ts';
import { logoPictures } from '../test/png.ts';
import { temporaryFolder } from '../test/test-database.ts';

test.for(DATABASES)(
  'a backup taken under load restores to %s with all that was acknowledged before it',
  async (database) => {
    const site = await liveSite('SQLite');
    const server = await site.serve();
    const load = await startLoad(site, [server.url]);
    await load.advance(50, 5);
    const before = structuredClone(load.acknowledged);
    const file = join(await temporaryFolder(), 'backup.sqlite');
    expect(await site.run(['backup', file]).exitCode).toBe(0);
    expect(load.acknowledged.marks.length).toBeGreaterThan(before.marks.length);
    await load.advance(10, 1);
    await load.stop();
    expect(load.refused).toEqual({ dropped: 0, unavailable: 0 });

    const next = await liveSite(database);
    expect(await next.run(['restore', file]).exitCode).toBe(0);
    const restored = await next.query(stored);
    expect(restored.marks).toEqual(expect.arrayContaining(before.marks));
    expect(restored.payments).toEqual(expect.arrayContaining(before.payments));
    // One moment's picture: no payment is caught between its order and its grant.
    const paid = await next.query((db) =>
      db.selectFrom('orders').select('id').where('status', '=', 'paid').execute(),
    );
    expect(paid).toHaveLength(restored.payments.length);
  },
);

test('from a scheduled backup under load, one command on an empty folder gives back every row and the logo', async () => {
  const site = await liveSite('SQLite');
  const server = await site.serve();
  const { id, token } = await site.member(server.url);
  await site.query((db) =>
    db.updateTable('users').set({ staff_role: 'owner' }).where('id', '=', id).execute(),
  );
  const body = await logoPictures();
  await call(server.url, '/admin/brand/logo', { method: 'PUT', token, body });
  const load = await startLoad(site, [server.url]);
  await load.advance(50, 5);
  const before = structuredClone(load.acknowledged);

  // A second instance finds no backup in its folder, so its schedule makes one at once.
  const BACKUP_DIR = await temporaryFolder();
  await site.serve({ BACKUP_DIR });
  await expect.poll(() => listBackups(BACKUP_DIR), { timeout: 30_000 }).toHaveLength(1);
  await load.advance(10, 1);
  await load.stop();
  expect(load.refused).toEqual({ dropped: 0, unavailable: 0 });

  const next = await liveSite('SQLite');
  expect(await next.run(['restore'], { BACKUP_DIR }).exitCode).toBe(0);
  const restored = await next.query(stored);
  expect(restored.marks).toEqual(expect.arrayContaining(before.marks));
  expect(restored.payments).toEqual(expect.arrayContaining(before.payments));
  const [backup] = await listBackups(BACKUP_DIR);
  const database = new Sqlite(backup?.file, { readonly: true });
  const copy = new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });
  expect(await next.query(everyRow)).toEqual(await everyRow(copy));
  await copy.destroy();

  const logo = await fetch(`${(await next.serve()).url}/api/site/logo?size=large`);
  expect(Buffer.from(await logo.arrayBuffer()).toString('base64')).toBe(body.large);
});

test.for(DATABASES)(
  'a site moved to %s has every row, keeps people signed in and goes on working',
  async (database) => {
    const site = await liveSite('SQLite');
    const server = await site.serve();
    const load = await startLoad(site, [server.url]);
    await load.advance(50, 5);
    await load.stop();
    const { token } = load.trader;
    const readDay = (url: string) =>
      call(url, '/tracker/get/day/session?date=2026-01-01', { token });
    const day = await readDay(server.url);
    await server.stop('SIGKILL');
    const file = join(await temporaryFolder(), 'backup.sqlite');
    expect(await site.run(['backup', file]).exitCode).toBe(0);

    const next = await liveSite(database);
    expect(await next.run(['restore', file]).exitCode).toBe(0);
    expect(await next.query(everyRow)).toEqual(await site.query(everyRow));
    const { url } = await next.serve();
    expect(await readDay(url)).toEqual(day);
    const body = { date: '2026-01-01', marking_type: 'loss', revision: day.data.revision };
    expect((await call(url, '/tracker/mark-session', { token, body })).status).toBe(200);
  },
);

test('a restore is refused under a running server, and after a crash brings back just the backup', async () => {
  const site = await liveSite('SQLite');
  const server = await site.serve();
  await site.member(server.url);
  const rows = await site.query(everyRow);
  const file = join(await temporaryFolder(), 'backup.sqlite');
  expect(await site.run(['backup', file]).exitCode).toBe(0);
  await site.member(server.url);

  const refused = site.run(['restore', file, '--replace']);
  expect(await refused.exitCode).toBe(1);
  expect(refused.output()).toContain('is in use. Stop the server first.');

  await server.stop('SIGKILL');
  expect(await site.run(['restore', file, '--replace']).exitCode).toBe(0);
  expect(await site.query(everyRow)).toEqual(rows);
});

test('pg_dump and pg_restore, as the docs give them, bring back every row', async () => {
  const site = await liveSite('PostgreSQL');
  const server = await site.serve();
  const load = await startLoad(site, [server.url]);
  await load.advance(20, 3);
  await load.stop();
  await server.stop('SIGTERM');
  const [next, file] = [await liveSite('PostgreSQL'), join(await temporaryFolder(), 'backup.dump')];
  const run = promisify(execFile);
  await run('pg_dump', ['--format=custom', `--file=${file}`, String(site.DATABASE_URL)]);
  await run('pg_restore', ['--no-owner', `--dbname=${next.DATABASE_URL}`, file]);
  expect(await next.query(everyRow)).toEqual(await site.query(everyRow));
});
