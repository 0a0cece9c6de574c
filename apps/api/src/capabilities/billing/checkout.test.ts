import { describe, expect, test } from 'vitest';
import { signed } from '../../../test/stripe-stand-in.ts';
import { atOnce, statusesOf, testServer } from '../../../test/test-server.ts';
import { testShop } from '../../../test/test-shop.ts';
import { DAY, HOUR, MINUTE } from '../../platform/runtime/time.ts';

describe('choosing a paid plan', () => {
  test("sends Stripe the order's id and price, and return addresses that no header can change", async () => {
    const { api, stripe, buyer, daysLeft } = await testShop();
    const { data } = await buyer.post(
      '/payment/create-checkout-session',
      { plan_id: 'monthly', price: 1 },
      { headers: { host: 'other.example.com' } },
    );
    const order = await api.db.selectFrom('orders').selectAll().executeTakeFirstOrThrow();
    expect(stripe.checkoutAt(data.checkout_url).params).toEqual({
      mode: 'payment',
      client_reference_id: order.id,
      customer_email: buyer.email,
      allow_promotion_codes: 'true',
      'line_items[0][quantity]': '1',
      'line_items[0][price_data][currency]': 'usd',
      'line_items[0][price_data][unit_amount]': '4900',
      'line_items[0][price_data][product_data][name]': 'Monthly (30 days)',
      success_url: 'https://app.example.com/payment-success?session_id={CHECKOUT_SESSION_ID}',
      cancel_url: 'https://app.example.com/pricing?checkout=cancelled',
    });
    expect(await daysLeft()).toBe(0);
  });

  test('uses the linked Stripe product', async () => {
    const { api, checkOut } = await testShop();
    await api.db
      .updateTable('plans')
      .set({ stripe_product_id: 'prod_1' })
      .where('slug', '=', 'monthly')
      .execute();
    expect((await checkOut('prod_1')).params['line_items[0][price_data][product]']).toBe('prod_1');
  });

  test('opens one checkout for many clicks, and a new one once it has expired', async () => {
    const { stripe, choose, checkOut, orderStatuses } = await testShop();
    expect(statusesOf(await atOnce(4, () => choose()))).toEqual([200, 200, 200, 200]);
    const first = await checkOut();
    expect(stripe.checkouts.size).toBe(1);
    first.expire();
    expect((await checkOut()).session.id).not.toBe(first.session.id);
    expect(await orderStatuses()).toEqual(['expired', 'open']);
  });

  test('keeps an open order on its own terms when the plan changes', async () => {
    const { api, checkOut, deliver, daysLeft } = await testShop();
    const before = await checkOut();
    await api.db
      .updateTable('plans')
      .set({ price: 5900, days: 20 })
      .where('slug', '=', 'monthly')
      .execute();
    expect((await checkOut()).session.amount_total).toBe(5900);
    await deliver(before.pay());
    expect(await daysLeft()).toBe(30);
  });

  test('shows a payment that we had not heard of, rather than charge again', async () => {
    const { choose, checkOut, daysLeft } = await testShop();
    const checkout = await checkOut();
    checkout.pay();
    expect((await choose()).data.checkout_url).toBe(
      `/payment-success?session_id=${checkout.session.id}`,
    );
    expect(await daysLeft()).toBe(30);
  });

  test('shows a slow payment that is still on its way, rather than charge again', async () => {
    const { choose, checkOut, deliver, orderStatuses } = await testShop();
    const checkout = await checkOut();
    await deliver(checkout.payLater());
    expect((await choose()).data.checkout_url).toContain(checkout.session.id);
    expect(await orderStatuses()).toEqual(['processing']);
  });

  test('says so when card payments are not set up, and records no order', async () => {
    const api = await testServer();
    const reply = await (
      await api.user()
    ).post('/payment/create-checkout-session', { plan_id: 'monthly' });
    expect(reply).toMatchObject({
      status: 503,
      body: {
        code: 'payments_not_set_up',
        message: 'Card payments are not set up. Please contact support.',
      },
    });
    expect(await api.db.selectFrom('orders').selectAll().execute()).toEqual([]);
  });

  test('says so when Stripe is down, leaves no order hanging, and works again afterwards', async () => {
    const { stripe, choose, orderStatuses } = await testShop();
    stripe.state.isDown = true;
    expect(await choose()).toMatchObject({ status: 503, code: 'payments_unavailable' });
    expect(await orderStatuses()).toEqual(['failed']);
    stripe.state.isDown = false;
    expect((await choose()).status).toBe(200);
  });

  test('does not ask the buyer to try again when Stripe refuses our key', async () => {
    const { stripe } = await testShop();
    const api = await testServer({ ...stripe.env, STRIPE_SECRET_KEY: 'sk_test_revoked' });
    const reply = await (
      await api.user()
    ).post('/payment/create-checkout-session', { plan_id: 'monthly' });
    expect(reply).toMatchObject({ status: 503, code: 'payments_not_set_up' });
    expect(api.logged.join()).toContain('401');
  });

  test('does not blame the database when Stripe cannot be reached at all', async () => {
    const { stripe, choose } = await testShop();
    await stripe.close();
    expect(await choose()).toMatchObject({ status: 503, code: 'payments_unavailable' });
  });
});

describe('a payment', () => {
  test('grants once when five webhooks, the return page and the schedule race on two instances', async () => {
    const { api, checkOut, daysLeft, orderStatuses } = await testShop();
    const other = await testServer(api.env);
    const checkout = await checkOut();
    const webhook = signed(checkout.pay());
    for (const instance of [api, other]) instance.wait(5 * MINUTE);

    const [webhooks, confirmation] = await Promise.all([
      atOnce(5, (index) =>
        (index % 2 ? api : other).guest.post('/payment/webhook', undefined, webhook),
      ),
      checkout.confirm(),
      other.jobs.settle.run(),
    ]);
    expect(statusesOf(webhooks)).toEqual([200, 200, 200, 200, 200]);
    expect(confirmation.data).toMatchObject({
      status: 'paid',
      plan_name: 'Monthly',
      user: { validity: 30 },
    });
    expect(await daysLeft()).toBe(30);
    expect(await orderStatuses()).toEqual(['paid']);
    expect([...api.logged, ...other.logged]).toEqual([]);
  });

  test('adds to the days left: 10 plus 30 is 40', async () => {
    const { api, checkOut, deliver, daysLeft } = await testShop();
    await deliver((await checkOut()).pay());
    api.wait(20 * DAY);
    await deliver((await checkOut()).pay());
    expect(await daysLeft()).toBe(40);
  });

  test('is granted when Stripe needs nothing to be paid', async () => {
    const { checkOut } = await testShop();
    const checkout = await checkOut();
    Object.assign(checkout.session, { status: 'complete', payment_status: 'no_payment_required' });
    expect((await checkout.confirm()).data).toMatchObject({
      status: 'paid',
      user: { validity: 30 },
    });
  });

  test('that takes days stays pending until it clears, and late news does not undo it', async () => {
    const { checkOut, deliver } = await testShop();
    const checkout = await checkOut();
    const completed = checkout.payLater();
    await deliver(completed);
    expect((await checkout.confirm()).data).toMatchObject({
      status: 'pending',
      user: { validity: 0 },
    });
    await deliver(checkout.clear());
    await deliver(completed);
    expect((await checkout.confirm()).data).toMatchObject({
      status: 'paid',
      user: { validity: 30 },
    });
  });

  test.each([
    ['bounce', 'failed', 'with'],
    ['bounce', 'failed', 'without'],
    ['expire', 'expired', 'with'],
    ['expire', 'expired', 'without'],
  ] as const)('can %s, and is then %s, %s its webhook', async (outcome, status, webhook) => {
    const { stripe, checkOut, deliver } = await testShop();
    const checkout = await checkOut();
    const event = checkout[outcome]();
    if (webhook === 'with') {
      await deliver(event);
      stripe.state.isDown = true;
    }
    expect((await checkout.confirm()).data).toMatchObject({ status, user: { validity: 0 } });
  });
});

describe('nothing is granted for', () => {
  test('an unsigned, wrongly signed, old or altered event', async () => {
    const { api, checkOut, daysLeft } = await testShop();
    const event = (await checkOut()).pay();
    const { payload, headers } = signed(event);
    for (const request of [
      { payload, headers: { 'content-type': 'application/json' } },
      signed(event, { secret: 'whsec_other' }),
      signed(event, { secondsAgo: 301 }),
      { payload: `${payload} `, headers },
      {},
    ]) {
      expect(await api.guest.post('/payment/webhook', undefined, request)).toMatchObject({
        status: 400,
        code: 'bad_signature',
      });
    }
    expect(await daysLeft()).toBe(0);
  });

  test('reaching the return page without paying', async () => {
    const checkout = await (await testShop()).checkOut();
    expect((await checkout.confirm()).data).toMatchObject({
      status: 'pending',
      user: { validity: 0 },
    });
  });

  test("a paid session that is not the order's own, even if it names the order", async () => {
    const { checkOut, deliver, daysLeft } = await testShop();
    const event = (await checkOut()).pay();
    event.data.object.id = 'cs_test_foreign';
    expect((await deliver(event)).status).toBe(200);
    expect((await deliver({ ...event, type: 'customer.created' })).status).toBe(200);
    expect(await daysLeft()).toBe(0);
  });

  test("confirming someone else's session, or an unknown one", async () => {
    const { api, checkOut } = await testShop();
    const checkout = await checkOut();
    checkout.pay();
    const stranger = await api.user();
    expect((await checkout.confirm(stranger)).status).toBe(404);
    expect((await stranger.post('/payment/confirm', { session_id: '../charges' })).status).toBe(
      404,
    );
    expect((await stranger.me()).validity).toBe(0);
  });
});

describe('with no webhook, the schedule', () => {
  test('settles paid, failed, expired and unknown sessions, and waits for open ones', async () => {
    const { api, stripe, checkOut, daysLeft, orderStatuses } = await testShop();
    (await checkOut('monthly')).pay();
    (await checkOut('two-months')).bounce();
    const last = await checkOut('three-months');
    api.wait(5 * MINUTE);
    await api.jobs.settle.run();
    expect(await orderStatuses()).toEqual(['failed', 'open', 'paid']);
    expect(await daysLeft()).toBe(30);

    last.expire();
    stripe.checkouts.delete((await checkOut('monthly')).session.id);
    api.wait(5 * MINUTE);
    await api.jobs.settle.run();
    expect(await orderStatuses()).toEqual(['expired', 'expired', 'failed', 'paid']);
  });

  test('outlasts an outage of Stripe, and follows a slow payment to its end', async () => {
    const { api, stripe, checkOut, daysLeft, orderStatuses } = await testShop();
    const checkout = await checkOut();
    checkout.payLater();
    for (const [isDown, status] of [
      [true, 'open'],
      [false, 'processing'],
    ] as const) {
      stripe.state.isDown = isDown;
      api.wait(HOUR);
      await api.jobs.settle.run();
      expect(await orderStatuses()).toEqual([status]);
    }
    checkout.clear();
    api.wait(HOUR);
    await api.jobs.settle.run();
    expect(await daysLeft()).toBe(30);
  });
});
