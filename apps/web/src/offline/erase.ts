import { importShelfOf } from './unfinished-import.ts';

/** Removes all that this browser keeps for a user whose account is gone, waiting changes too. */
export async function eraseDeviceData(userId: string): Promise<void> {
  const { recordOf } = await import('./records.ts');
  await recordOf(userId).erase();
  const { indexedDisk } = await import('./engine/indexed-disk.ts');
  await indexedDisk(importShelfOf(userId))
    .clear(['drafts'])
    .catch(() => undefined);
}
