import type { Database, Tables } from '../../../platform/database/tables.ts';

/** Made on first use and kept, since every subscription is tied to them. */
export async function pushKeys(db: Database): Promise<Tables['push_keys']> {
  const stored = db.selectFrom('push_keys').selectAll();
  const keys = await stored.executeTakeFirst();
  if (keys) return keys;
  const { generateVAPIDKeys } = await import('web-push');
  const { publicKey, privateKey } = generateVAPIDKeys();
  // Of two instances that make them together, both keep the first pair.
  await db
    .insertInto('push_keys')
    .values({ name: 'vapid', public_key: publicKey, private_key: privateKey })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return stored.executeTakeFirstOrThrow();
}
