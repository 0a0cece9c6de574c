import { onTestFinished } from 'vitest';
import { signed, startStripeStandIn } from './stripe-stand-in.ts';
import { ADMIN, testServer } from './test-server.ts';

/** A server that takes cards through the stand-in, and a buyer with no plan. */
export async function testShop() {
  const stripe = await startStripeStandIn();
  onTestFinished(() => stripe.close());
  const api = await testServer({ ...stripe.env, PUBLIC_URL: 'https://app.example.com' });
  stripe.state.now = api.services.now;
  const buyer = await api.user();
  const choose = (plan_id = 'monthly') =>
    buyer.post('/payment/create-checkout-session', { plan_id });

  return {
    api,
    stripe,
    buyer,
    choose,
    checkOut: async (plan_id?: string) => {
      const checkout = stripe.checkoutAt((await choose(plan_id)).data.checkout_url);
      const confirm = (client = buyer) =>
        client.post('/payment/confirm', { session_id: checkout.session.id });
      return { ...checkout, confirm };
    },
    deliver: (event: object) => api.guest.post('/payment/webhook', undefined, signed(event)),
    daysLeft: async () => (await buyer.me()).validity,
    orderStatuses: async () => {
      const orders = await api.db.selectFrom('orders').select('status').orderBy('status').execute();
      return orders.map(({ status }) => status);
    },
  };
}

export const RENEWING_PLAN = {
  name: 'Club',
  price: '39',
  days: 30,
  renews: true,
  description: 'Renews by itself.',
  features: ['Signals'],
};

/** The same shop with a plan that renews, whose id is `club`. */
export async function renewingShop() {
  const shop = await testShop();
  const admin = await shop.api.user(ADMIN);
  await admin.post('/admin/plans', RENEWING_PLAN);
  const deliverAll = async (events: object[]) => {
    for (const event of events) {
      const { status, body } = await shop.deliver(event);
      if (status !== 200) throw new Error(`An event was refused: ${body.message}`);
    }
    await shop.api.jobs.renewals.run();
  };

  return {
    ...shop,
    admin,
    deliverAll,
    subscribe: async () => {
      const life = (await shop.checkOut('club')).subscribe();
      await deliverAll(life.events);
      return life;
    },
    revenue: async () => (await admin.get('/admin/figures')).data.revenue.amount,
    subjects: async () => (await shop.api.mails()).map(({ subject }) => subject),
  };
}
