import { describe, expect, test } from 'vitest';
import { ADMIN, atOnce, testServer } from '../../../test/test-server.ts';
import { RENEWING_PLAN, testShop } from '../../../test/test-shop.ts';
import { sha256 } from '../../platform/runtime/digest.ts';
import { billing } from './index.ts';

async function office() {
  const shop = await testShop();
  const admin = await shop.api.user(ADMIN);
  const read = async (slug: string) => {
    const plans: { slug: string; price: number }[] = (await admin.get('/admin/plans')).data;
    const plan = plans.find((each) => each.slug === slug);
    return { ...plan, price: String(Number(plan?.price) / 100) };
  };
  return {
    ...shop,
    admin,
    read,
    add: (more = {}) => admin.post('/admin/plans', { ...RENEWING_PLAN, ...more }),
    edit: async (slug: string, edits: object) =>
      admin.put('/admin/plans', { ...(await read(slug)), ...edits }),
    onSale: async () =>
      (await shop.api.guest.get('/payment/stripe/products')).data.map(
        (plan: { stripe_product_id: string }) => plan.stripe_product_id,
      ),
    setCurrency: async (currency: string) =>
      admin.put('/admin/site', { ...(await admin.get('/admin/site')).data, currency }),
  };
}

describe('a new plan', () => {
  test('is on sale at once, last in the list, and added once by a double tap', async () => {
    const { add, onSale, checkOut, deliver, daysLeft } = await office();
    const year = { name: 'Anual Ótimo', price: '399,90', days: '365', renews: false };
    const replies = await atOnce(2, () => add(year));
    expect(replies.map(({ data }) => data.slug)).toEqual(['anual-otimo', 'anual-otimo']);
    expect((await onSale()).slice(4)).toEqual(['anual-otimo']);
    const checkout = await checkOut('anual-otimo');
    await deliver(checkout.pay());
    expect([checkout.session.amount_total, await daysLeft()]).toEqual([39_990, 365]);
  });

  test('gets a slug of its own, whatever its name', async () => {
    const { add } = await office();
    const slugs = [];
    for (const name of ['Monthly', 'Manual', '年度', '月度'])
      slugs.push((await add({ name })).data.slug);
    expect(slugs).toEqual(['monthly-2', 'manual-2', 'plan', 'plan-2']);
  });

  test('is refused at the field that Stripe would refuse', async () => {
    const { add } = await office();
    expect((await add({ days: 1096 })).body.errors).toEqual({
      days: 'Days must be at most 1,095 for a plan that renews.',
    });
    expect((await add({ price: 0 })).body.errors).toEqual({
      price: 'Price must be at least 0.50.',
    });
  });
});

test('a hidden plan is sold by its link, a retired one not at all, and both can be ordered', async () => {
  const { api, admin, edit, onSale, choose } = await office();
  await edit('monthly', { status: 'hidden' });
  await edit('trial', { status: 'retired' });
  const slugs = ['three-months', 'trial', 'monthly', 'two-months'];
  expect((await admin.put('/admin/plans/order', { slugs: slugs.slice(1) })).status).toBe(409);
  await admin.put('/admin/plans/order', { slugs });
  expect(await onSale()).toEqual(['three-months', 'two-months']);
  expect((await api.guest.get('/payment/plan', { plan_id: 'monthly' })).data.price).toBe(4900);
  expect((await choose('monthly')).status).toBe(200);
  expect((await choose('trial')).body.message).toBe('Plan is no longer on sale.');
});

test('a form opened earlier cannot undo a newer change, but a save can be repeated', async () => {
  const { admin, read } = await office();
  const opened = await read('monthly');
  const save = (edits: object) => admin.put('/admin/plans', { ...opened, ...edits });
  expect([(await save({ price: '59' })).status, (await save({ price: '59' })).status]).toEqual([
    200, 200,
  ]);
  expect(await save({ name: 'Gold' })).toMatchObject({ status: 409, code: 'stale_revision' });
  expect(await read('monthly')).toMatchObject({ name: 'Monthly', price: '59' });
});

test.each([{ price: '59' }, { days: 20 }, { renews: true }])(
  'a buyer who saw other terms than %o is told, and no checkout opens',
  async (change) => {
    const { api, stripe, buyer, edit } = await office();
    const shown = (await api.guest.get('/payment/plan', { plan_id: 'monthly' })).data;
    await edit('monthly', change);
    const reply = await buyer.post('/payment/create-checkout-session', {
      plan_id: 'monthly',
      shown,
    });
    expect([reply.status, reply.code, stripe.checkouts.size]).toEqual([409, 'plan_changed', 0]);
  },
);

test('a plan bought during the trial is named beside it', async () => {
  const { buyer, choose, checkOut, deliver } = await office();
  await choose('trial');
  await deliver((await checkOut('three-months')).pay());
  expect(await buyer.me()).toMatchObject({
    active_plan: 'Free Trial',
    next_plan: '3 Months',
    validity: 97,
  });
});

test('currencies are those of Stripe, each with its own lowest price', async () => {
  const { add, setCurrency } = await office();
  for (const currency of ['IDR', 'PKR', 'COP', 'HUF'])
    expect((await setCurrency(currency)).status).toBe(200);
  expect((await add({ price: '174.99' })).body.message).toBe('Price must be at least 175.00.');
  for (const currency of ['ISK', 'UGX', 'DEM'])
    expect((await setCurrency(currency)).status).toBe(422);
  await setCurrency('GBP');
  expect((await add({ price: '0.30' })).status).toBe(200);
});

test('renaming the site rewrites the features that hold its name as a word', async () => {
  const { api, edit, read } = await office();
  await edit('monthly', { features: ['S.O Tracker', 'S.O Pro tips', 'S.OS', 'SxO'] });
  await billing.onRename(api.db, 'S.O', 'S.O Pro');
  expect(await read('monthly')).toMatchObject({
    features: ['S.O Pro Tracker', 'S.O Pro tips', 'S.OS', 'SxO'],
  });
});

test('days entered by hand are not named after a plan that is retired or renews', async () => {
  const { admin, buyer, add, edit } = await office();
  await edit('monthly', { status: 'retired' });
  await add();
  await add({ name: 'Month', renews: false });
  const payment = { email: buyer.email, days: 30, amount: 0, reference: 'a' };
  await admin.post('/admin/users/grant', payment);
  expect((await buyer.me()).active_plan).toBe('Month');
});

describe('a second trial', () => {
  const trial = { plan_id: 'trial' };

  test.each([
    ['name@example.com', 'name+2@example.com', 409],
    ['name+1@example.com', 'name@example.com', 409],
    ['na.me@gmail.com', 'name+x@googlemail.com', 409],
    ['na.me@example.com', 'name@example.com', 200],
  ])('after %s, as %s, is a %i', async (first, second, status) => {
    const api = await testServer();
    await api.member(first);
    const user = await api.user(second);
    expect((await user.me()).trial_used).toBe(status === 409);
    expect((await user.post('/payment/create-checkout-session', trial)).status).toBe(status);
  });

  test('is refused when an older release filed the first under the address as spelt', async () => {
    const api = await testServer();
    await api.member('first@example.com');
    const grant_key = `trial:${sha256('na.me@gmail.com')}`;
    await api.db.updateTable('ledger').set({ grant_key }).execute();
    const user = await api.user('na.me+2@gmail.com');
    expect((await user.post('/payment/create-checkout-session', trial)).status).toBe(409);
  });
});
