import { describe, expect, test } from 'vitest';
import { ADMIN, atOnce, statusesOf, testServer, type Client } from '../../../test/test-server.ts';
import { trackerOf } from '../../../test/tracker-calls.ts';
import { DAY } from '../../platform/runtime/time.ts';

const takeTrial = (client: Client) =>
  client.post('/payment/create-checkout-session', { plan_id: 'trial' });

test('the four plans are listed in order, each with its own texts', async () => {
  const { data } = await (await testServer()).guest.get('/payment/stripe/products');
  expect(data).toMatchObject([
    {
      stripe_product_id: 'trial',
      price: 0,
      days: 7,
      is_trial: true,
      is_popular: false,
      currency: 'usd',
      description: 'Try all features free for 7 days. Limited-time offer!',
    },
    { stripe_product_id: 'monthly', price: 4900, days: 30, is_trial: false, is_popular: false },
    { stripe_product_id: 'two-months', price: 8900, days: 60, is_trial: false, is_popular: true },
    {
      stripe_product_id: 'three-months',
      price: 12_900,
      days: 90,
      is_trial: false,
      is_popular: false,
    },
  ]);
  for (const { features } of data) {
    expect(features).toEqual([
      'S.O Tracker',
      'Broker Setup (Video)',
      'S.O Tracker Software Tutorial',
      'Demonstration #1',
      'Demonstration #2',
      'Signal Channel Access',
    ]);
  }
});

test.each(['JPY', 'krw', 'KWD', 'dollars'])('%s is refused as the currency', async (value) => {
  const api = await testServer();
  await api.db.insertInto('site_settings').values({ name: 'currency', value }).execute();
  expect(await api.guest.get('/payment/stripe/products')).toMatchObject({
    status: 503,
    body: { message: expect.stringContaining('two decimals') },
  });
});

describe('the trial', () => {
  test('starts at once without Stripe, and the same token gets 402 on day 8', async () => {
    const api = await testServer();
    const user = await api.user();
    expect((await trackerOf(user).read()).status).toBe(402);
    expect((await takeTrial(user)).data).toEqual({ checkout_url: '/payment-success' });
    expect(await user.me()).toMatchObject({
      is_active_plan: true,
      active_plan: 'Free Trial',
      validity: 7,
      expires_at: '2026-05-25T09:00:00.000Z',
      trial_used: true,
    });

    api.wait(7 * DAY - 1);
    expect((await user.me()).validity).toBe(1);
    expect((await trackerOf(user).read()).status).toBe(200);
    api.wait(1);
    expect(await trackerOf(user).read()).toMatchObject({ status: 402, code: 'plan_required' });
    expect(await user.me()).toMatchObject({
      is_active_plan: false,
      active_plan: null,
      validity: 0,
    });
    expect(await takeTrial(user)).toMatchObject({ status: 409, code: 'trial_used' });
  });

  test('is granted once when the requests arrive together', async () => {
    const user = await (await testServer()).user();
    expect(statusesOf(await atOnce(5, () => takeTrial(user)))).toEqual([200, 409, 409, 409, 409]);
    expect((await user.me()).validity).toBe(7);
  });
});

describe('Update Plan', () => {
  async function office() {
    const api = await testServer();
    const [admin, user] = [await api.user(ADMIN), await api.user()];
    const update = (more = {}, key?: string) =>
      admin.post(
        '/payment/update-package',
        { email: user.email.toUpperCase(), plan_id: 'monthly', ...more },
        { headers: key ? { 'Idempotency-Key': key } : {} },
      );
    return { api, user, update };
  }

  test('adds to the days left: 10 plus 30 is 40', async () => {
    const { api, update } = await office();
    await update();
    api.wait(20 * DAY);
    expect((await update()).data).toMatchObject({
      validity: 40,
      expires_at: '2026-07-17T09:00:00.000Z',
    });
  });

  test('loses none of several updates that arrive together', async () => {
    const { user, update } = await office();
    await atOnce(5, () => update());
    expect((await user.me()).validity).toBe(150);
  });

  test('counts one Idempotency-Key once, and refuses it for another request', async () => {
    const { api, user, update } = await office();
    expect(statusesOf(await atOnce(4, () => update({}, 'key')))).toEqual([200, 200, 200, 200]);
    expect((await update({ plan_id: 'two-months' }, 'key')).code).toBe('idempotency_key_reused');
    expect((await update({ email: (await api.user()).email }, 'key')).status).toBe(409);
    expect((await user.me()).validity).toBe(30);
  });

  test("can give a week without using up the user's own trial", async () => {
    const { user, update } = await office();
    await update({ plan_id: 'trial' });
    await takeTrial(user);
    expect((await user.me()).validity).toBe(14);
  });

  test('names an unknown user or plan', async () => {
    const { update } = await office();
    expect((await update({ email: 'nobody@example.com' })).body.errors).toEqual({
      email: 'Email does not belong to any user.',
    });
    expect((await update({ plan_id: 'gold' })).body.errors).toEqual({
      plan_id: 'Plan is not one that we offer.',
    });
  });
});
