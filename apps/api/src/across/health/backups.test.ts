import { copyFile, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../../test/test-database.ts';
import { ADMIN, testServer } from '../../../test/test-server.ts';
import { trackerOf } from '../../../test/tracker-calls.ts';
import { restore } from '../../commands/restore.ts';
import { readConfig } from '../../platform/config/config.ts';
import { listBackups } from '../../platform/database/backups.ts';
import { DAY, HOUR, MINUTE } from '../../platform/runtime/time.ts';

const RELEASED = join(import.meta.dirname, '../../../test/releases/0.2.0.sqlite');

async function site(settings = {}) {
  const [DATA_DIR, BACKUP_DIR] = [await temporaryFolder(), await temporaryFolder()];
  const api = await testServer({ DATA_DIR, BACKUP_DIR, ...settings });
  const owner = await api.user(ADMIN);
  const line = async (id: string) =>
    (await owner.get('/admin/checklist')).data.items.find((item: { id: string }) => item.id === id);
  return { api, owner, line, DATA_DIR, BACKUP_DIR };
}

async function restoredFrom(BACKUP_DIR: string) {
  const DATA_DIR = await temporaryFolder();
  await restore(readConfig({ DATA_DIR, BACKUP_DIR }), { replace: false });
  return testServer({ DATA_DIR, BACKUP_DIR });
}

test('a copy is made each day, the stated number is kept, and the newest restores every row', async () => {
  const { api, line, BACKUP_DIR } = await site({ BACKUP_KEEP: '2' });
  await writeFile(join(BACKUP_DIR, 'mine.sqlite'), '');
  expect(await line('backups')).toMatchObject({ status: 'unset' });
  for (let halfDay = 0; halfDay < 5; halfDay += 1) {
    await api.member();
    await api.jobs.backup.run();
    api.wait(12 * HOUR);
  }
  expect(await readdir(BACKUP_DIR)).toEqual([
    'mine.sqlite',
    'so-tracker-2026-05-19T09-00-00-000Z-daily.sqlite',
    'so-tracker-2026-05-20T09-00-00-000Z-daily.sqlite',
  ]);
  const [newest] = await listBackups(BACKUP_DIR);
  expect((await stat(newest?.file ?? '')).mode & 0o777).toBe(0o600);
  expect(await (await restoredFrom(BACKUP_DIR)).everything()).toBe(await api.everything());
  expect((await line('backups')).detail).toContain('The last backup is 12 hours old.');
  api.wait(DAY);
  expect(await line('backups')).toMatchObject({ status: 'failing' });
});

test('a backup that fails is logged, shown and tried again, and can be made by hand', async () => {
  const { api, owner, line, BACKUP_DIR } = await site();
  await rm(BACKUP_DIR, { recursive: true });
  await writeFile(BACKUP_DIR, 'A file in its way.');
  await api.jobs.backup.run();
  expect(api.logged).toEqual([expect.stringContaining('Backing up failed')]);
  expect(await line('backups')).toMatchObject({ status: 'failing' });
  const byHand = async () => (await owner.post('/admin/checklist/test', { id: 'backups' })).data;
  expect(await byHand()).toEqual({ is_passed: false });

  await rm(BACKUP_DIR);
  api.wait(15 * MINUTE);
  await api.jobs.backup.run();
  api.wait(MINUTE);
  expect(await byHand()).toEqual({ is_passed: true });
  expect(await listBackups(BACKUP_DIR)).toMatchObject([{ kind: 'manual' }, { kind: 'daily' }]);
});

test('a server that starts empty after a lost disk does not bury the good copies', async () => {
  const { api, BACKUP_DIR } = await site({ BACKUP_KEEP: '1' });
  await api.jobs.backup.run();
  const empty = await testServer({
    DATA_DIR: await temporaryFolder(),
    BACKUP_DIR,
    BACKUP_KEEP: '1',
  });
  empty.wait(2 * DAY);
  await empty.jobs.backup.run();
  expect(await (await restoredFrom(BACKUP_DIR)).everything()).toContain(ADMIN);
});

test('an upgrade is preceded by a copy of the old schema, and does not begin without one', async () => {
  const DATA_DIR = await temporaryFolder();
  const file = join(DATA_DIR, 'so-tracker.sqlite');
  await copyFile(RELEASED, file);
  const migrationsIn = (path: string) => {
    const database = new Sqlite(path, { readonly: true });
    const count = database.prepare('select count(*) from kysely_migration').pluck().get();
    database.close();
    return count;
  };
  await expect(testServer({ DATA_DIR, BACKUP_DIR: file })).rejects.toThrow('Check BACKUP_DIR');
  expect(migrationsIn(file)).toBe(4);

  await testServer({ DATA_DIR });
  await testServer({ DATA_DIR });
  const copies = await listBackups(join(DATA_DIR, 'backups'));
  expect(copies.map((copy) => [copy.kind, migrationsIn(copy.file)])).toEqual([['upgrade', 4]]);
});

test.each([
  ['full', 'pragma max_page_count = 1', 'pragma max_page_count = 1000000'],
  ['read-only', 'pragma query_only = on', 'pragma query_only = off'],
])('a database that is %s fails health and the checklist by name', async (cause, harm, mend) => {
  const { api, line } = await site();
  await sql`vacuum`.execute(api.db);
  await sql.raw(harm).execute(api.db);
  const named = expect.stringContaining(cause);
  expect(await api.guest.get('/health')).toMatchObject({ status: 503, body: { message: named } });
  expect(await line('database')).toMatchObject({ status: 'failing', detail: named });

  await sql.raw(mend).execute(api.db);
  const before = await api.everything();
  expect((await api.guest.get('/health')).status).toBe(200);
  expect(await api.everything()).toBe(before);
});

test('once DATA_DIR is removed no write is acknowledged, and what was is rescued', async () => {
  const { api, line, DATA_DIR, BACKUP_DIR } = await site();
  const tracker = trackerOf(await api.member());
  await tracker.plan();
  await tracker.mark('loss');
  const acknowledged = await api.everything();
  await rm(DATA_DIR, { recursive: true });

  const refusal = { status: 503, body: { message: expect.stringContaining('deleted') } };
  expect(await tracker.mark('loss')).toMatchObject(refusal);
  expect(await api.guest.get('/health')).toMatchObject(refusal);
  expect(await line('database')).toMatchObject({ status: 'failing' });
  await api.jobs.backup.run();
  expect(await (await restoredFrom(BACKUP_DIR)).everything()).toBe(acknowledged);
});

test('it is rescued too when a restore has put an older database in its place meanwhile', async () => {
  const { api, DATA_DIR, BACKUP_DIR } = await site();
  await api.jobs.backup.run();
  api.wait(HOUR);
  await trackerOf(await api.member()).plan();
  const acknowledged = await api.everything();
  await rm(DATA_DIR, { recursive: true });
  const said = await restore(readConfig({ DATA_DIR, BACKUP_DIR }), { replace: false });
  expect(said).toContain('-daily.sqlite, with 1 account.');

  await api.jobs.backup.run();
  expect(await (await restoredFrom(BACKUP_DIR)).everything()).toBe(acknowledged);
});

test('a copy dated by a clock that ran ahead does not hide that backups have stopped', async () => {
  const { api, line, BACKUP_DIR } = await site();
  await api.jobs.backup.run();
  await writeFile(join(BACKUP_DIR, 'so-tracker-2036-05-18T09-00-00-000Z-daily.sqlite'), '');
  api.wait(3 * DAY);
  expect(await line('backups')).toMatchObject({
    status: 'failing',
    detail: expect.stringContaining('3 days old'),
  });
});
