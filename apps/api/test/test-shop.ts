import { onTestFinished } from 'vitest';
import { signed, startStripeStandIn } from './stripe-stand-in.ts';
import { testServer } from './test-server.ts';

/** A server that takes cards through the stand-in, and a buyer with no plan. */
export async function testShop() {
  const stripe = await startStripeStandIn();
  onTestFinished(() => stripe.close());
  const api = await testServer({ ...stripe.env, PUBLIC_URL: 'https://app.example.com' });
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
