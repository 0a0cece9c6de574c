import { sendClaim } from '../src/capabilities/billing/claims/sending.ts';
import type { TestServer } from './test-server.ts';

/** Two payment methods and three waiting claims, whose ids are `one`, `two` and `three`. */
export async function seedClaimTargets({ db, services }: TestServer, buyerId: string) {
  const details = { instructions: '', address: 'example' };
  await db
    .insertInto('payment_methods')
    .values(['one', 'two'].map((id, position) => ({ ...details, id, position, name: id })))
    .execute();
  for (const id of ['one', 'two', 'three']) {
    const claim = { plan_id: 'monthly', method_id: 'one', reference: `claim-${id}` };
    const given = await sendClaim(services, buyerId, claim);
    await db.updateTable('claims').set({ id }).where('id', '=', given).execute();
  }
  await db.deleteFrom('outbox').execute();
}
