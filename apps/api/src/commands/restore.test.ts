import { copyFile, readdir, readFile, stat, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { emptyDatabase, temporaryFolder } from '../../test/test-database.ts';
import { testServer } from '../../test/test-server.ts';
import { trackerOf } from '../../test/tracker-calls.ts';
import { readConfig } from '../platform/config/config.ts';
import { backUp } from './backup.ts';
import { restore } from './restore.ts';

/** A running site on SQLite, and a backup of it. */
async function backedUp() {
  const api = await testServer({ DATA_DIR: await temporaryFolder() });
  const member = await api.member();
  await trackerOf(member).plan();
  await api.db.updateTable('plans').set({ price: 5900 }).where('slug', '=', 'monthly').execute();
  // More than are copied in one statement.
  const many = Array.from({ length: 1001 }, (_, n) => ({ update_id: 2 ** 40 + n, created_at: n }));
  await api.db.insertInto('channel_updates').values(many).execute();
  const folder = await temporaryFolder();
  const file = join(folder, 'backup.sqlite');
  backUp(api.services.config, file);
  return { api, member, folder, file };
}

const restoreTo = (place: Record<string, string>, file: string, replace = false) =>
  restore(readConfig(place), { file, replace });

test('a backup is one private file, which restores every row and is left as it was', async () => {
  const { api, member, folder, file } = await backedUp();
  const bytes = await readFile(file);
  const place = await emptyDatabase();
  await restoreTo(place, file);

  const restored = await testServer(place);
  expect(await restored.everything()).toBe(await api.everything());
  expect(await restored.clientFor(member.token).me()).toEqual(await member.me());
  expect(await readdir(folder)).toEqual(['backup.sqlite']);
  expect((await stat(file)).mode & 0o777).toBe(0o600);
  expect(bytes.equals(await readFile(file))).toBe(true);
});

test('a backup overwrites nothing, invents no database, and leaves PostgreSQL to pg_dump', async () => {
  const { api, folder, file } = await backedUp();
  const { config } = api.services;
  const other = join(folder, 'other.sqlite');
  expect(() => backUp(config, file)).toThrow('already exists');
  expect(() => backUp(config, join(folder, 'none', 'a'))).toThrow('There is no folder');
  expect(() => backUp({ ...config, DATA_DIR: folder }, other)).toThrow('There is no database');
  expect(() => backUp({ ...config, DATABASE_URL: 'postgres://' }, other)).toThrow('pg_dump');
  expect(await readdir(folder)).toEqual(['backup.sqlite']);
});

test('a file that is missing, foreign, cut short or newer is refused, and nothing is left', async () => {
  const { folder, file } = await backedUp();
  const at = (name: string) => join(folder, name);
  await writeFile(at('text'), 'Not a database.');
  await writeFile(at('empty'), '');
  new Sqlite(at('foreign')).exec('create table notes (text)').close();
  await copyFile(file, at('short'));
  await truncate(at('short'), 20_000);
  await copyFile(file, at('newer'));
  new Sqlite(at('newer'))
    .exec("insert into kysely_migration values ('9999-future', '2999-01-01T00:00:00.000Z')")
    .close();

  const place = await emptyDatabase();
  for (const [name, reason] of Object.entries({
    missing: 'There is no file',
    '.': 'There is no file',
    text: 'not a backup',
    empty: 'not a backup',
    foreign: 'not a backup',
    short: 'damaged or incomplete',
    newer: 'written by a newer version',
  })) {
    await expect(restoreTo(place, at(name)), name).rejects.toThrow(reason);
  }
  expect(await readdir(place.DATA_DIR)).toEqual([]);
});

test('a restore never writes over a site that is in use', async () => {
  const { file } = await backedUp();
  const place = await emptyDatabase();
  const site = await testServer(place);
  await site.member();
  const before = await site.everything();
  await expect(restoreTo(place, file, true)).rejects.toThrow(
    place.DATABASE_URL ? 'Restore to a new database' : 'Stop the server first',
  );
  expect(await site.everything()).toBe(before);
});

test('an embedded database, even a damaged one, is replaced only when asked, and is kept', async () => {
  const { api, file } = await backedUp();
  const DATA_DIR = await temporaryFolder();
  await writeFile(join(DATA_DIR, 'so-tracker.sqlite'), 'Damaged.');
  await expect(restoreTo({ DATA_DIR }, file)).rejects.toThrow('Add --replace');

  const report = await restoreTo({ DATA_DIR }, file, true);
  expect(await readFile(/is now (.+)\.$/.exec(report)?.[1] ?? '', 'utf8')).toBe('Damaged.');
  expect(await (await testServer({ DATA_DIR })).everything()).toBe(await api.everything());
});
