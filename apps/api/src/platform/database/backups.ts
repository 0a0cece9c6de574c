import { once } from 'node:events';
import { statSync } from 'node:fs';
import { mkdir, open, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { sql } from 'kysely';
import type { Config } from '../config/config.ts';
import { HOUR, isoTime } from '../runtime/time.ts';
import { MEGABYTE, spaceIn, sqliteFileIn } from './storage.ts';
import type { Database } from './tables.ts';

/** `rescue` is what a running server still held when its database file was deleted or replaced. */
export type BackupKind = 'daily' | 'upgrade' | 'manual' | 'rescue';

export interface Backup {
  file: string;
  kind: BackupKind;
  takenAt: number;
}

const NAME = /^so-tracker-(.{13})-(\d\d)-(\d\d)-(\d{3})Z-(daily|upgrade|manual|rescue)\.sqlite$/;
const UNFINISHED = /^so-tracker-.*\.sqlite\.\d+\.part(-journal)?$/;
/** Left free beside a copy, so that a backup never fills the disk that the site writes to. */
const SPARE = 50 * MEGABYTE;

export const backupFolderOf = (config: Config): string =>
  config.BACKUP_DIR ?? join(config.DATA_DIR, 'backups');

/** The copies that a server has made in this folder, newest first. No other file is ever touched. */
export async function listBackups(folder: string): Promise<Backup[]> {
  const names = await readdir(folder).catch((): string[] => []);
  return names
    .flatMap((name) => {
      const [, hour, minute, second, part, kind] = NAME.exec(name) ?? [];
      const takenAt = Date.parse(`${hour}:${minute}:${second}.${part}Z`);
      return takenAt ? [{ file: join(folder, name), kind: kind as BackupKind, takenAt }] : [];
    })
    .sort((a, b) => b.takenAt - a.takenAt);
}

async function removeUnfinished(folder: string): Promise<void> {
  for (const name of (await readdir(folder)).filter((each) => UNFINISHED.test(each))) {
    const file = join(folder, name);
    // A fresh one may be another instance's work in hand, and be renamed at any moment.
    const found = statSync(file, { throwIfNoEntry: false });
    if (found && found.mtimeMs < Date.now() - HOUR) await rm(file, { force: true });
  }
}

async function requireRoom(folder: string, db: Database): Promise<void> {
  const { rows } = await sql<{
    size: number;
  }>`select page_count * page_size as size from pragma_page_count, pragma_page_size`.execute(db);
  const needed = (rows[0]?.size ?? 0) + SPARE;
  const { free } = spaceIn(folder);
  if (free >= needed) return;
  const [has, needs] = [free, needed].map((bytes) => Math.round(bytes / MEGABYTE));
  throw new Error(`The disk of ${folder} has ${has} MB free, and a backup needs ${needs} MB.`);
}

/** So that the new name is on disk before an older copy is deleted. Windows cannot do this. */
async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(folder);
  await handle.sync().finally(() => handle.close());
}

/**
 * Copies the embedded database as it is at one moment, and checks the copy, on a thread of its own.
 * Only then are the oldest copies of the same kind deleted.
 */
export async function takeBackup(
  { config, db }: { config: Config; db: Database },
  kind: BackupKind,
  now: number,
): Promise<string> {
  const folder = backupFolderOf(config);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await removeUnfinished(folder);
  await requireRoom(folder, db);

  const file = join(folder, `so-tracker-${isoTime(now).replace(/[:.]/g, '-')}-${kind}.sqlite`);
  // Renamed into place, so that half a backup never has a backup's name.
  const target = `${file}.${process.pid}.part`;
  // It holds password hashes, so only its owner may read it.
  await writeFile(target, '', { mode: 0o600, flag: 'wx' });
  try {
    // A deleted file can be read only through the connection that still has it open.
    if (kind === 'rescue') await sql`vacuum into ${target}`.execute(db);
    const source = kind === 'rescue' ? null : sqliteFileIn(config.DATA_DIR);
    const thread = new URL('./backup-thread.js', import.meta.url);
    await once(new Worker(thread, { workerData: { source, target }, execArgv: [] }), 'exit');
    await rename(target, file);
  } finally {
    await rm(target, { force: true });
  }
  await syncFolder(folder);

  const older = (await listBackups(folder)).filter((old) => old.kind === kind && old.file !== file);
  for (const old of older.slice(config.BACKUP_KEEP - 1)) await rm(old.file, { force: true });
  return file;
}
