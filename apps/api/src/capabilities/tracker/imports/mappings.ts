import { brokerKey, type SavedMapping } from '@app/tracker-kit';
import { lockCaller } from '../../../accounts/users.ts';
import type { Database } from '../../../platform/database/tables.ts';
import type { Services } from '../../../platform/services.ts';

/** Past this many, the one that was used longest ago is forgotten. */
const MAX_MAPPINGS = 20;

/** The last one used comes first. */
export async function listMappings(db: Database, userId: string): Promise<SavedMapping[]> {
  const rows = await db
    .selectFrom('statement_mappings')
    .select('mapping')
    .where('user_id', '=', userId)
    .orderBy('saved_at', 'desc')
    .orderBy('broker')
    .execute();
  return rows.map(({ mapping }) => JSON.parse(mapping) as SavedMapping);
}

export async function forgetMapping(db: Database, user_id: string, broker: string): Promise<void> {
  await db
    .deleteFrom('statement_mappings')
    .where((row) => row.and({ user_id, broker: brokerKey(broker) }))
    .execute();
}

/** A broker has one mapping, so this replaces any that it had. */
export function saveMapping(
  { db, now }: Pick<Services, 'db' | 'now'>,
  user_id: string,
  mapping: SavedMapping,
): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await lockCaller(trx, user_id);
    await forgetMapping(trx, user_id, mapping.broker);
    for (const { broker } of (await listMappings(trx, user_id)).slice(MAX_MAPPINGS - 1)) {
      await forgetMapping(trx, user_id, broker);
    }
    const row = { broker: brokerKey(mapping.broker), mapping: JSON.stringify(mapping) };
    await trx
      .insertInto('statement_mappings')
      .values({ ...row, user_id, saved_at: now() })
      .execute();
  });
}
