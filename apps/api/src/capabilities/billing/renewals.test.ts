import { describe, expect, test } from 'vitest';
import { PASSWORD } from '../../../test/test-server.ts';
import { RENEWING_PLAN, renewingShop } from '../../../test/test-shop.ts';
import { trackerOf } from '../../../test/tracker-calls.ts';
import { DAY, HOUR, MINUTE } from '../../platform/runtime/time.ts';

const START = Date.parse('2026-05-18T09:00:00Z');
const onDay = (day: number) => new Date(START + day * DAY).toISOString();
const RECEIPT = 'Your S.O receipt';

describe('subscribing', () => {
  test('grants the first invoice once, and not its session too', async () => {
    const { api, buyer, checkOut, deliverAll, revenue } = await renewingShop();
    const checkout = await checkOut('club');
    expect(checkout.params).toMatchObject({
      mode: 'subscription',
      'line_items[0][price_data][recurring][interval]': 'day',
      'line_items[0][price_data][recurring][interval_count]': '30',
    });
    const { events } = checkout.subscribe();
    expect((await checkout.confirm()).data).toMatchObject({ status: 'paid', plan_name: 'Club' });
    await deliverAll([...events, ...events]);
    expect(await buyer.me()).toMatchObject({
      active_plan: 'Club',
      expires_at: onDay(34),
      days_end_at: onDay(30),
      days_held: 30,
      renewal: { status: 'renewing', price: 3900, days: 30, due_at: onDay(30) },
    });
    expect(await revenue()).toBe(3900);
    expect((await api.mails()).map(({ text }) => text)).toEqual([
      expect.stringMatching(/renews on 17 Jun 2026 at 09:00 UTC[^]*cancel: https:.*\/profile/),
    ]);
  });

  test('charges nothing until the days already paid are used up', async () => {
    const { api, buyer, checkOut, deliver, deliverAll, revenue } = await renewingShop();
    await deliver((await checkOut('monthly')).pay());
    api.wait(10 * DAY);
    expect((await buyer.me()).first_charge_at).toBe(onDay(30));
    const checkout = await checkOut('club');
    const life = checkout.subscribe();
    await deliverAll(life.events);
    expect((await checkout.confirm()).data).toMatchObject({
      status: 'paid',
      first_charge_at: onDay(30),
      user: { active_plan: 'Monthly', next_plan: 'Club', expires_at: onDay(34) },
    });
    expect(await revenue()).toBe(4900);
    api.wait(20 * DAY + HOUR);
    await deliverAll(life.renew());
    expect(await buyer.me()).toMatchObject({ active_plan: 'Club', expires_at: onDay(64) });
  });

  test.each([
    ['too few for Stripe to wait', 1, 31],
    ['more than Stripe waits', 1000, 1000],
  ])('keeps days that are %s', async (_how, days, expected) => {
    const { admin, buyer, subscribe, deliverAll, daysLeft } = await renewingShop();
    await admin.post('/admin/users/grant', { email: buyer.email, days, amount: 0, reference: 'a' });
    await deliverAll((await subscribe()).end());
    expect(await daysLeft()).toBe(expected);
  });

  test('is refused while a plan renews, and after cancelling keeps the customer', async () => {
    const { choose, checkOut, subscribe, deliverAll } = await renewingShop();
    const life = await subscribe();
    expect(await choose('club')).toMatchObject({ status: 409, code: 'already_subscribed' });
    await deliverAll(life.cancelAtPeriodEnd());
    const { params } = await checkOut('club');
    expect(params.customer).toBe(life.subscription.customer);
    expect(Number(params['subscription_data[trial_end]']) * 1000).toBe(START + 30 * DAY);
  });

  test('works again after Stripe has forgotten the customer, as when the keys go live', async () => {
    const { api, stripe, buyer, checkOut, subscribe } = await renewingShop();
    await subscribe();
    stripe.checkouts.clear();
    api.wait(7 * DAY);
    await api.jobs.renewals.run();
    expect(await buyer.me()).toMatchObject({ renewal: null, expires_at: onDay(30) });
    expect((await checkOut('club')).params.customer_email).toBe(buyer.email);
  });

  test('in two tabs leaves only the later subscription charging, and loses no day', async () => {
    const { api, admin, buyer, checkOut, deliverAll } = await renewingShop();
    await admin.post('/admin/plans', { ...RENEWING_PLAN, name: 'Year', days: 365 });
    const first = await checkOut('club');
    api.wait(MINUTE);
    const second = await checkOut('year');
    const lives = [first.subscribe(), second.subscribe()];
    await deliverAll(lives.flatMap(({ events }) => events));
    expect(lives.map(({ subscription }) => subscription.status)).toEqual(['canceled', 'active']);
    expect(await buyer.me()).toMatchObject({ validity: 395, renewal: { plan_name: 'Year' } });
  });

  test.each([
    ['clears', { validity: 31, renewal: { status: 'renewing' } }, 'active'],
    ['fails', { validity: 0, renewal: null }, 'canceled'],
    ['fails unheard', { validity: 0, renewal: null }, 'canceled'],
  ])('by a slow method gives nothing until it %s', async (outcome, user, status) => {
    const { api, buyer, checkOut, deliverAll } = await renewingShop();
    const checkout = await checkOut('club');
    await deliverAll([checkout.payLater()]);
    expect(await buyer.me()).toMatchObject({
      validity: 0,
      clearing_payment: { plan_name: 'Club' },
    });
    api.wait(3 * DAY);
    const events =
      outcome === 'clears'
        ? [checkout.clear(), ...checkout.life().payInvoice()]
        : [checkout.bounce()];
    if (outcome === 'fails unheard') await api.jobs.settle.run();
    await deliverAll(outcome === 'fails unheard' ? [] : events);
    expect(await buyer.me()).toMatchObject({ ...user, clearing_payment: null });
    expect(checkout.life().subscription.status).toBe(status);
  });
});

describe('a renewal', () => {
  test('that is 72 hours late costs no access and no reminder, and grace never adds up', async () => {
    const { api, buyer, subscribe, deliverAll, subjects } = await renewingShop();
    const life = await subscribe();
    for (const period of [1, 2, 3]) {
      api.wait(START + (30 * period + 3) * DAY - api.services.now());
      await api.jobs.reminders.run();
      const user = await api.db
        .selectFrom('users')
        .selectAll()
        .where('id', '=', buyer.id)
        .execute();
      expect(user).toMatchObject([{ expires_at: START + (30 * period + 4) * DAY }]);
      expect(user[0]?.paid_until).toBe(user[0]?.expires_at);
      await deliverAll(life.renew());
    }
    expect(await subjects()).toEqual([RECEIPT, RECEIPT, RECEIPT, RECEIPT]);
  });

  test('keeps the terms that were bought, though the plan is changed and retired', async () => {
    const { api, admin, buyer, subscribe, deliverAll } = await renewingShop();
    const life = await subscribe();
    const edits = { slug: 'club', name: 'VIP', price: '99', days: 7, status: 'retired' };
    await admin.put('/admin/plans', { ...RENEWING_PLAN, ...edits, is_popular: false });
    api.wait(20 * DAY);
    await deliverAll(life.renew());
    expect(await buyer.me()).toMatchObject({
      expires_at: onDay(64),
      renewal: { plan_name: 'Club', price: 3900, days: 30 },
    });
  });

  test('that fails is told once, ends access after 4 days, and opens it again when paid', async () => {
    const { api, buyer, subscribe, deliverAll, subjects } = await renewingShop();
    const life = await subscribe();
    api.wait(29 * DAY);
    await buyer.me();
    api.wait(DAY + HOUR);
    const failures = [...life.failRenewal(), ...life.decline()];
    await deliverAll(failures);
    expect(await buyer.me()).toMatchObject({
      active_plan: 'Club',
      plan_notice: null,
      renewal: { status: 'failed' },
    });
    expect((await api.mails()).at(-1)?.text).toMatch(/39\.00 USD[^]*until 21 Jun 2026 at 09:00/);
    api.wait(4 * DAY - HOUR - 1);
    expect((await trackerOf(buyer).read()).status).toBe(200);
    api.wait(1);
    expect((await trackerOf(buyer).read()).status).toBe(402);

    await deliverAll([...life.payInvoice(), ...failures]);
    expect(await buyer.me()).toMatchObject({
      expires_at: onDay(64),
      renewal: { status: 'renewing' },
    });
    expect(await subjects()).toEqual([RECEIPT, 'Your S.O renewal failed', RECEIPT]);
  });

  test('that Stripe gives up on after the grace does not end the plan a second time', async () => {
    const { api, subscribe, deliverAll, subjects } = await renewingShop();
    const life = await subscribe();
    api.wait(30 * DAY + HOUR);
    await deliverAll(life.failRenewal());
    api.wait(10 * DAY);
    await api.jobs.reminders.run();
    const told = [RECEIPT, 'Your S.O renewal failed', 'Your S.O plan has ended'];
    expect(await subjects()).toEqual(told);
    await deliverAll(life.end());
    await api.jobs.reminders.run();
    expect(await subjects()).toEqual(told);
  });

  test('is granted even if the metadata has been cleared at Stripe', async () => {
    const { buyer, subscribe, deliverAll } = await renewingShop();
    const life = await subscribe();
    life.subscription.metadata = {};
    await deliverAll(life.renew().slice(0, 1));
    expect((await buyer.me()).days_held).toBe(60);
  });

  test('that needs 3-D Secure mails the page on which to confirm it', async () => {
    const { api, buyer, subscribe, deliverAll } = await renewingShop();
    const life = await subscribe();
    await deliverAll(life.challengeRenewal());
    expect((await buyer.me()).renewal.status).toBe('needs_action');
    expect((await api.mails()).slice(1)).toMatchObject([
      {
        subject: 'Your S.O renewal needs you to confirm it',
        text: expect.stringContaining(`Pay now: ${life.invoices[1]?.hosted_invoice_url}`),
      },
    ]);
  });

  test('whose webhook never comes is found by the schedule, within the grace', async () => {
    const { api, subscribe, revenue } = await renewingShop();
    const life = await subscribe();
    api.wait(29 * DAY);
    await revenue();
    api.wait(DAY + 2 * HOUR);
    life.renew();
    await api.jobs.renewals.run();
    expect(await revenue()).toBe(3900);
  });
});

describe('a subscription stops', () => {
  test.each(['cancel_at', 'cancel_at_period_end'] as const)(
    'at the end of its period, with no grace, when the portal sets %s',
    async (field) => {
      const { api, buyer, subscribe, deliverAll } = await renewingShop();
      expect(await buyer.post('/payment/portal')).toMatchObject({ code: 'no_subscription' });
      const life = await subscribe();
      expect((await buyer.post('/payment/portal')).data.url).toContain(life.subscription.customer);
      const cancelled = life.cancelAtPeriodEnd(field);
      await deliverAll([...life.resume(), ...cancelled]);
      expect((await buyer.me()).renewal.status).toBe('renewing');

      await deliverAll(life.cancelAtPeriodEnd(field));
      api.wait(27 * DAY);
      await api.jobs.reminders.run();
      expect(await buyer.me()).toMatchObject({
        expires_at: onDay(30),
        plan_notice: 'ending',
        renewal: { status: 'cancelled' },
      });
      expect((await api.mails()).at(-1)?.subject).toBe('Your S.O plan ends soon');
    },
  );

  test('when it is cancelled with a charge unpaid, and another can then begin', async () => {
    const { buyer, choose, subscribe, deliverAll } = await renewingShop();
    const life = await subscribe();
    await deliverAll([...life.failRenewal(), ...life.cancelAtPeriodEnd()]);
    expect(await buyer.me()).toMatchObject({
      expires_at: onDay(30),
      renewal: { status: 'cancelled' },
    });
    expect((await choose('club')).status).toBe(200);
  });

  test.each(['ban', 'deletion'])('on a %s, even if Stripe is down just then', async (cause) => {
    const { api, stripe, admin, buyer, subscribe } = await renewingShop();
    const { subscription } = await subscribe();
    stripe.state.isDown = true;
    await (cause === 'ban'
      ? admin.post('/admin/users/ban', { email: buyer.email, reason: 'Sharing' })
      : buyer.delete('/auth/account', { password: PASSWORD }));
    await api.jobs.renewals.run();
    stripe.state.isDown = false;
    api.wait(5 * MINUTE);
    await api.jobs.renewals.run();
    expect(subscription.status).toBe('canceled');
  });

  test('when it is paid for after a ban', async () => {
    const { admin, buyer, checkOut, deliverAll } = await renewingShop();
    const checkout = await checkOut('club');
    await admin.post('/admin/users/ban', { email: buyer.email, reason: 'Sharing' });
    const { events, subscription } = checkout.subscribe();
    await deliverAll(events);
    expect(subscription.status).toBe('canceled');
  });

  test('on a full refund, which ends access at once, but not on a partial one', async () => {
    const { subscribe, deliverAll, daysLeft, revenue } = await renewingShop();
    const life = await subscribe();
    await deliverAll([life.payment().refund(900)]);
    expect([life.subscription.status, await revenue()]).toEqual(['active', 3000]);
    await deliverAll([life.payment().refund()]);
    expect([life.subscription.status, await revenue(), await daysLeft()]).toEqual([
      'canceled',
      0,
      0,
    ]);
  });
});

test('a new address reaches Stripe, even if Stripe is down just then', async () => {
  const { api, stripe, buyer, subscribe } = await renewingShop();
  const { subscription } = await subscribe();
  const email = 'moved@example.com';
  await buyer.post('/auth/email/request-otp', { email, password: PASSWORD });
  stripe.state.isDown = true;
  expect((await buyer.put('/auth/email', { email, otp: await api.lastCode() })).status).toBe(200);
  await api.jobs.renewals.run();
  stripe.state.isDown = false;
  api.wait(HOUR);
  await api.jobs.renewals.run();
  expect([...stripe.customerEmails]).toEqual([[subscription.customer, email]]);
});

test('a disputed invoice leaves no grace behind', async () => {
  const { subscribe, deliverAll, daysLeft } = await renewingShop();
  await deliverAll([(await subscribe()).payment().dispute()]);
  expect(await daysLeft()).toBe(0);
});

test.each([
  ['monthly', 50, 2450, 30],
  ['monthly', 100, 0, 30],
  ['club', 50, 1950, 34],
  ['club', 100, 0, 34],
])('on %s, a code for %i%% off counts as %i', async (plan, percent, paid, days) => {
  const { checkOut, daysLeft, revenue } = await renewingShop();
  const checkout = await checkOut(plan);
  checkout.discount(percent);
  if (plan === 'club') checkout.subscribe();
  else checkout.pay();
  expect((await checkout.confirm()).data.status).toBe('paid');
  expect([await revenue(), await daysLeft()]).toEqual([paid, days]);
});
