import { requireUser } from '../src/accounts/users.ts';
import { addMethod } from '../src/capabilities/billing/claims/methods.ts';
import { quotePlan } from '../src/capabilities/billing/claims/quotes.ts';
import { sendClaim } from '../src/capabilities/billing/claims/sending.ts';
import {
  markStale,
  refreshMilestones,
} from '../src/capabilities/billing/numbers/milestone-store.ts';
import { HOUR } from '../src/platform/runtime/time.ts';
import type { Services } from '../src/platform/services.ts';

const METHODS = {
  'sample-usdt': {
    name: 'USDT (example)',
    instructions:
      'This is an example: send nothing.\nUse the TRON (TRC-20) network. The network fee is yours to pay.',
    address: 'EXAMPLE-ADDRESS-NOT-A-REAL-WALLET-0001',
  },
  'sample-pix': {
    name: 'PIX (example)',
    instructions: 'This is an example: send nothing.\nPay this key at today’s exchange rate.',
    address: 'pix@example.com',
  },
};

const CLAIMS = [
  ['trader23', 'monthly', 'sample-usdt', 'sample-tx-0002', 5],
  ['trader24', 'three-months', 'sample-pix', 'sample-pix-0003', 1],
] as const;

/** Two ways to pay by hand, and two payments that wait to be checked. */
export async function seedClaims(services: Services): Promise<void> {
  const { db } = services;
  for (const [id, method] of Object.entries(METHODS)) {
    await addMethod(method, id)(db, services.now());
  }
  await refreshMilestones(services);
  for (const [name, plan_id, method_id, reference, hoursAgo] of CLAIMS) {
    const earlier = { ...services, now: () => services.now() - hoursAgo * HOUR };
    const { id } = await requireUser(db, `${name}@example.com`);
    const quote = await quotePlan(earlier, id, { plan_id });
    await sendClaim(earlier, id, { plan_id, method_id, reference, quote_id: quote.id });
    await markStale(db, id);
  }
}
