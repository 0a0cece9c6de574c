import fc from 'fast-check';
import { expect, test } from 'vitest';
import { signed } from '../../../test/stripe-stand-in.ts';
import { testServer } from '../../../test/test-server.ts';
import { renewingShop } from '../../../test/test-shop.ts';
import { DAY, HOUR } from '../../platform/runtime/time.ts';

const PRICE = 3900;
const PERIOD = 30 * DAY;

const stories = fc.record({
  renewals: fc.array(fc.constantFrom('paid', 'declined', 'challenged', 'partly refunded'), {
    maxLength: 2,
  }),
  ending: fc.constantFrom('goes on', 'cancelled', 'cancelled and resumed'),
  /** For each delivery: how many hours late it is, or a whole period, and who gets it. */
  deliveries: fc.infiniteStream(
    fc.record({ hours: fc.constantFrom(0, 0, 1, 30, 72, 730), isOther: fc.boolean() }),
  ),
});

test('events that come late, twice and out of order, at two instances, give the same days and revenue', async () => {
  const { api, stripe } = await renewingShop();
  const other = await testServer(api.env);
  const waitUntil = (time: number) => {
    for (const each of [api, other]) each.wait(Math.max(0, time - each.services.now()));
  };

  await fc.assert(
    fc.asyncProperty(stories, async ({ renewals, ending, deliveries }) => {
      const start = api.services.now();
      const buyer = await api.user();
      const { data } = await buyer.post('/payment/create-checkout-session', { plan_id: 'club' });
      let post: { event: object; at: number; isOther: boolean }[] = [];
      const happen = (events: object[]) => {
        for (const event of [...events, ...events]) {
          const { hours, isOther } = deliveries.next().value;
          post.push({ event, isOther, at: api.services.now() + hours * HOUR });
        }
      };
      const deliverUntil = async (end: number) => {
        const times = new Set(post.map(({ at }) => at).filter((at) => at <= end));
        for (const time of [...times].sort((a, b) => a - b)) {
          waitUntil(time);
          const replies = post
            .filter(({ at }) => at === time)
            .map(({ event, isOther }) =>
              (isOther ? other : api).guest.post('/payment/webhook', undefined, signed(event)),
            );
          for (const { status } of await Promise.all(replies)) expect(status).toBe(200);
        }
        post = post.filter(({ at }) => at > end);
        if (end < Infinity) waitUntil(end);
      };

      const life = stripe.checkoutAt(data.checkout_url).subscribe();
      happen(life.events);
      for (const [index, renewal] of renewals.entries()) {
        await deliverUntil(start + (index + 1) * PERIOD + HOUR);
        if (renewal === 'declined' || renewal === 'challenged') {
          happen(renewal === 'declined' ? life.failRenewal() : life.challengeRenewal());
          await deliverUntil(api.services.now() + 2 * DAY);
          happen(life.payInvoice());
        } else happen(life.renew());
        if (renewal === 'partly refunded') happen([life.payment().refund(500)]);
      }
      if (ending !== 'goes on') happen(life.cancelAtPeriodEnd());
      if (ending === 'cancelled and resumed') happen(life.resume());
      await deliverUntil(Infinity);
      await Promise.all([api.jobs.renewals.run(), other.jobs.renewals.run()]);

      const own = await api.db
        .selectFrom('orders')
        .leftJoin('clawbacks', 'clawbacks.order_id', 'orders.id')
        .innerJoin('users', 'users.id', 'orders.user_id')
        .select(['price', 'amount', 'paid_at', 'expires_at'])
        .where((row) => row.and({ user_id: buyer.id, status: 'paid' }))
        .orderBy('paid_at')
        .execute();
      const grace = ending === 'cancelled' ? 0 : 4 * DAY;
      expect(own).toEqual(
        life.invoices.map(({ status_transitions: { paid_at } }, index) => ({
          price: PRICE,
          amount: renewals[index - 1] === 'partly refunded' ? 500 : null,
          paid_at: Number(paid_at) * 1000,
          expires_at: start + (renewals.length + 1) * PERIOD + grace,
        })),
      );
      life.end();
    }),
    { seed: 15, numRuns: 16, endOnFailure: true },
  );
});
