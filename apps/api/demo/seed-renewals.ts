import { requireUser } from '../src/accounts/users.ts';
import { startCheckout } from '../src/capabilities/billing/checkout.ts';
import { addPlan } from '../src/capabilities/billing/plan-list.ts';
import { findPlan } from '../src/capabilities/billing/plans.ts';
import { DEMO_ACCOUNTS, type Demo } from './start-demo.ts';

const SUBSCRIBER = 'trader13@example.com';

/** A plan that renews, and one subscriber. It needs the demo listening, for Stripe's events. */
export async function seedRenewals({ server: { services }, stripe }: Demo): Promise<void> {
  const { db } = services;
  const admin = await requireUser(db, DEMO_ACCOUNTS.admin.email);
  const plan_id = await addPlan(services, admin.id, {
    name: 'Membership',
    price: 3900,
    days: 30,
    renews: true,
    description: 'An example of a plan that renews by itself.',
    features: (await findPlan(db, 'monthly')).features.split('\n'),
    is_popular: false,
    status: 'listed',
  });
  const url = await startCheckout(services, await requireUser(db, SUBSCRIBER), { plan_id });
  for (const event of stripe.checkoutAt(url).subscribe().events) await stripe.send(event);
}
