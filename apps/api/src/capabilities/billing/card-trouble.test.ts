import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { signed } from '../../../test/stripe-stand-in.ts';
import { renewingShop, testShop } from '../../../test/test-shop.ts';
import { DAY } from '../../platform/runtime/time.ts';

test.each(['declineCard', 'challenge'] as const)(
  'after %s the same checkout stays open, and nothing is granted or mailed until it is paid',
  async (hurdle) => {
    const { api, checkOut, deliver, daysLeft } = await testShop();
    const checkout = await checkOut();
    expect((await deliver(checkout[hurdle]())).status).toBe(200);
    expect((await checkout.confirm()).data).toMatchObject({
      status: 'pending',
      is_clearing: false,
      user: { validity: 0, clearing_payment: null },
    });
    expect((await checkOut()).session.id).toBe(checkout.session.id);
    expect(await api.mails()).toEqual([]);
    await deliver(checkout.pay());
    expect(await daysLeft()).toBe(30);
  },
);

test('while a payment clears no other is taken, and its failure is mailed once', async () => {
  const { api, stripe, buyer, choose, checkOut, deliver } = await testShop();
  const checkout = await checkOut();
  await deliver(checkout.payLater());
  expect((await buyer.me()).clearing_payment).toEqual({ plan_name: 'Monthly' });
  expect((await choose('two-months')).data.checkout_url).toContain(checkout.session.id);
  expect(stripe.checkouts.size).toBe(1);

  const failure = checkout.bounce();
  await Promise.all([deliver(failure), deliver(failure), checkout.confirm()]);
  expect((await buyer.me()).clearing_payment).toBeNull();
  expect(await api.mails()).toMatchObject([
    { subject: 'Your S.O payment failed', text: expect.stringContaining('/pricing?plan=monthly') },
  ]);
});

describe('a refund', () => {
  test.each(['failed', 'canceled'] as const)(
    'that has %s gives the days back, counts as revenue again, and is reported to support',
    async (status) => {
      const { api, checkOut, deliverAll, daysLeft, revenue } = await renewingShop();
      const checkout = await checkOut();
      await deliverAll([checkout.pay()]);
      api.wait(10 * DAY);
      const refunded = checkout.refund();
      await deliverAll([refunded]);
      const failure = checkout.failRefund(status);
      await deliverAll([failure, refunded, failure]);
      expect([await daysLeft(), await revenue()]).toEqual([20, 4900]);
      expect((await api.mails()).slice(1)).toMatchObject([
        { to: [{ address: 'support@example.com' }], text: expect.stringContaining('49.00 USD') },
      ]);
      await deliverAll([checkout.refund(), failure]);
      expect([await daysLeft(), await revenue()]).toEqual([0, 0]);
    },
  );

  test('that fails gives the days back once, even if the key may not list refunds', async () => {
    const { stripe, checkOut, deliverAll, daysLeft, revenue } = await renewingShop();
    stripe.state.mayListRefunds = false;
    const { pay, refund, failRefund } = await checkOut();
    await deliverAll([pay(), refund(900), refund()]);
    const failure = failRefund();
    await deliverAll([failure, failure]);
    expect([await daysLeft(), await revenue()]).toEqual([30, 4000]);
  });

  test('and its failure come out the same in any order', async () => {
    const { checkOut, deliverAll, daysLeft, revenue } = await renewingShop();
    const orders = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 });
    await fc.assert(
      fc.asyncProperty(orders, async (order) => {
        const before = { days: await daysLeft(), money: await revenue() };
        const { pay, refund, failRefund } = await checkOut();
        const events = [pay(), refund(900), refund(), failRefund()];
        await deliverAll(order.flatMap((index) => events[index] ?? []));
        expect([await daysLeft(), await revenue()]).toEqual([
          before.days + 30,
          before.money + 4000,
        ]);
      }),
      { seed: 1, numRuns: 10 },
    );
  });
});

test.each(['dispute', 'updateDispute', 'closeDispute'] as const)(
  'a dispute that %s calls prevented takes no days',
  async (news) => {
    const { checkOut, deliver, daysLeft } = await testShop();
    const checkout = await checkOut();
    const opened = checkout.dispute();
    for (const event of [checkout.pay(), opened, checkout[news]('prevented'), opened])
      await deliver(event);
    expect(await daysLeft()).toBe(30);
  },
);

test.each([
  ['thin event', signed({ id: 'evt_1', object: 'v2.core.event', type: 'v1.billing.meter.x' })],
  ["server's clock", signed({ id: 'evt_1' }, { secondsAgo: 600 })],
])(
  'a refusal that is down to a %s is logged as that, not as a wrong secret',
  async (cause, call) => {
    const { api } = await testShop();
    expect((await api.guest.post('/payment/webhook', undefined, call)).status).toBe(400);
    expect(api.logged).toEqual([expect.stringContaining(cause)]);
    expect(api.logged.join()).not.toContain('SECRET');
  },
);
