import type { Config } from '../../platform/config/config.ts';
import {
  backupFolderOf,
  listBackups,
  takeBackup,
  type BackupKind,
} from '../../platform/database/backups.ts';
import { watchFiles } from '../../platform/database/storage.ts';
import type { Job } from '../../platform/runtime/job.ts';
import { reasonOf } from '../../platform/runtime/log.ts';
import { DAY, MINUTE } from '../../platform/runtime/time.ts';
import type { Services } from '../../platform/services.ts';

const RETRY = 15 * MINUTE;

/** In memory, because a full disk could not record it. The copies themselves show what worked. */
export interface BackupState {
  failure?: { at: number; reason: string };
  /** Makes the job's next run take a copy, whether or not one is due. */
  isAsked?: boolean;
  /** Whether the database's file was deleted or replaced, so that only this process holds it. */
  isFileLost(): boolean;
  isRescued?: boolean;
}

declare module '../../platform/services.ts' {
  interface Services {
    backup: BackupState;
  }
  interface Jobs {
    backup: Job;
  }
}

export function newBackupState({ DATABASE_URL, DATA_DIR }: Config): BackupState {
  const lostFile = DATABASE_URL ? undefined : watchFiles(DATA_DIR);
  return { isFileLost: () => lostFile?.() !== undefined };
}

async function kindDue(services: Services): Promise<BackupKind | undefined> {
  const { config, db, backup } = services;
  const now = services.now();
  if (backup.isFileLost()) return backup.isRescued ? undefined : 'rescue';
  if (backup.isAsked) return 'manual';
  if (backup.failure && now - backup.failure.at < RETRY) return undefined;

  const copies = await listBackups(backupFolderOf(config));
  // A copy from the future means that the clock was wrong, and must not put off the next.
  const last = copies.find(({ kind, takenAt }) => kind === 'daily' && takenAt <= now);
  if (last && now - last.takenAt < DAY && !backup.failure) return undefined;
  // A server that starts empty after a lost disk must not bury the copies that would restore it.
  const someone = await db.selectFrom('users').select('id').limit(1).executeTakeFirst();
  return someone || copies.length === 0 ? 'daily' : undefined;
}

export async function backUpWhenDue(services: Services): Promise<void> {
  const { config, backup, now } = services;
  const kind = config.DATABASE_URL ? undefined : await kindDue(services);
  if (!kind) return;
  if (kind === 'manual') backup.isAsked = false;
  try {
    const file = await takeBackup(services, kind, now());
    backup.failure = undefined;
    if (kind !== 'rescue') return;
    backup.isRescued = true;
    services.log('The database file was deleted or replaced. What it held is saved for restoring', {
      file,
    });
  } catch (error) {
    backup.failure = { at: now(), reason: reasonOf(error) };
    throw error;
  }
}
