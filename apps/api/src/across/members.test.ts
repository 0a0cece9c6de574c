import { sql } from 'kysely';
import readXlsxFile from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { ADMIN, atOnce, PASSWORD, statusesOf } from '../../test/test-server.ts';
import { testShop } from '../../test/test-shop.ts';
import type { User } from '../contract.ts';
import { DAY, MINUTE } from '../platform/runtime/time.ts';
import { readFigures } from './figures.ts';

async function office() {
  const shop = await testShop();
  const { email } = shop.buyer;
  const admin = await shop.api.user(ADMIN);
  const act = (action: string, more = {}) =>
    admin.post(`/admin/users/${action}`, { email, reason: 'Sharing signals', ...more });
  return {
    ...shop,
    admin,
    act,
    grant: (more = {}) => act('grant', { days: 30, reference: '0xAB12', amount: '49', ...more }),
    figures: async () => (await admin.get('/admin/figures')).data,
    detail: async () => (await admin.get('/admin/users/detail', { email })).data,
  };
}

test('a ban ends tokens at once and blocks sign-in, checkout and deletion, until it is lifted', async () => {
  const { api, buyer, act, choose, grant } = await office();
  const signIn = (password = PASSWORD) =>
    api.guest.post('/auth/login', { email: buyer.email, password });
  await grant();
  expect((await act('ban')).data.user).toMatchObject({
    is_banned: true,
    ban_reason: 'Sharing signals',
  });
  expect((await choose()).status).toBe(401);
  expect((await buyer.delete('/auth/account', { password: PASSWORD })).status).toBe(401);
  expect(await signIn()).toMatchObject({ status: 403, code: 'banned' });
  expect((await signIn('a wrong guess')).code).toBe('invalid_credentials');

  await api.guest.post('/auth/auth/request-otp', { email: buyer.email });
  const reset = { email: buyer.email, otp: await api.lastCode(), new_password: PASSWORD };
  expect((await api.guest.put('/auth/reset/password', reset)).status).toBe(200);
  expect((await signIn()).code).toBe('banned');

  await act('unban');
  expect((await signIn()).data).toMatchObject({ is_banned: false, validity: 30 });
  expect((await buyer.get('/auth/me')).status).toBe(401);
  expect(await act('ban', { email: ADMIN })).toMatchObject({
    status: 409,
    code: 'admin_protected',
  });
});

test('a reference is used once, however it is pasted, and for whomever', async () => {
  const { api, buyer, grant, daysLeft } = await office();
  expect(statusesOf(await atOnce(3, () => grant()))).toEqual([200, 409, 409]);
  expect(await daysLeft()).toBe(30);
  api.wait(DAY);
  const { email } = await api.user();
  for (const reference of ['ab12', ' 0xab\n12 ', '0XAB12\u200e', '"0xAB12".']) {
    expect((await grant({ email, reference })).body).toMatchObject({
      code: 'reference_used',
      errors: { reference: expect.stringContaining(`on 18 May 2026 (UTC) for ${buyer.email}`) },
    });
  }
});

test('a reference is free again each time its grant is taken back, and its money counts once', async () => {
  const { api, act, grant, figures, daysLeft } = await office();
  const { email } = await api.user();
  await grant({ email });
  await act('take-back', { email, grant_id: '1' });
  await grant({ days: 3 });
  await act('take-back', { grant_id: '1' });
  expect(statusesOf(await atOnce(3, () => grant()))).toEqual([200, 409, 409]);
  expect([await daysLeft(), (await figures()).revenue.amount]).toEqual([30, 4900]);
});

test('a ban and a deletion close open checkouts, and leave other buyers’ open', async () => {
  const { api, stripe, act, checkOut, orderStatuses } = await office();
  const [leaver, other] = [await api.user(), await api.user()];
  await checkOut();
  for (const client of [leaver, other])
    await client.post('/payment/create-checkout-session', { plan_id: 'monthly' });
  await act('ban');
  await leaver.delete('/auth/account', { password: PASSWORD });
  for (const wait of [0, 5 * MINUTE]) {
    api.wait(wait);
    await api.jobs.settle.run();
    expect([...stripe.checkouts.values()].map(({ session }) => session.status)).toEqual([
      'expired',
      'expired',
      'open',
    ]);
    expect(await orderStatuses()).toEqual(['expired', 'expired', 'open']);
  }
});

test('support is told once of a payment that arrives after a ban', async () => {
  const { api, act, checkOut, deliver } = await office();
  const checkout = await checkOut();
  await act('ban');
  const paid = checkout.pay();
  await api.jobs.settle.run();
  await deliver(paid);
  const mails = await api.mails();
  expect(mails.filter((mail) => mail.to?.[0]?.address === 'support@example.com')).toMatchObject([
    {
      subject: 'A payment arrived for a banned account',
      text: expect.stringContaining(checkout.intent.id),
    },
  ]);
});

test('a refund, a dispute and a take-back count in the month they happen', async () => {
  const { api, act, grant, checkOut, deliver, figures } = await office();
  const revenue = async () => (await figures()).revenue.amount;
  await grant({ amount: '10' });
  const refunded = await checkOut();
  await deliver(refunded.pay());
  const disputed = await checkOut('two-months');
  for (const event of [disputed.pay(), refunded.refund(900)]) await deliver(event);
  expect(await revenue()).toBe(1000 + 4000 + 8900);

  api.wait(15 * DAY);
  for (const event of [
    refunded.refund(),
    refunded.refund(),
    refunded.refund(900),
    disputed.dispute(),
  ])
    await deliver(event);
  await act('take-back', { grant_id: '1' });
  expect(await revenue()).toBe(-4000 - 8900 - 1000);
  api.wait(30 * DAY);
  await deliver(disputed.closeDispute('won'));
  const revenueOn = async (date: string) =>
    (await readFigures(api.db, Date.parse(date))).revenue.amount;
  expect(await Promise.all(['2026-05-31', '2026-06-30', '2026-07-31'].map(revenueOn))).toEqual([
    13_900, -13_900, 8900,
  ]);
});

test('an amount is read as people type it, and refused where it could be two things', async () => {
  const { grant } = await office();
  expect((await grant({ amount: '1.234,50', days: ' 45 ' })).data).toMatchObject({
    user: { active_plan: '45 days', validity: 45 },
    payments: [{ method: 'manual', amount: 123_450, currency: 'usd', reference: '0xAB12' }],
  });
  expect((await grant({ amount: '1.000' })).body.errors.amount).toContain(
    'thousands or three decimals',
  );
  expect((await grant({ amount: '1000000' })).body.errors.amount).toContain('at most');
  expect((await grant({ days: 1.5 })).body.errors.days).toContain('whole number');
});

test('taking a grant back removes only its unused days, and no later news from Stripe restores them', async () => {
  const { api, act, grant, checkOut, deliver, detail, daysLeft } = await office();
  const checkout = await checkOut();
  await deliver(checkout.pay());
  api.wait(10 * DAY);
  expect((await grant({ days: 60 })).data.grants).toMatchObject([
    { id: '2', status: 'queued', days_left: 60, plan_name: '2 Months' },
    { id: '1', status: 'running', days_left: 20, source: 'card' },
  ]);
  await atOnce(2, () => act('take-back', { grant_id: '1' }));
  for (const event of [
    checkout.pay(),
    checkout.refund(100),
    checkout.dispute(),
    checkout.closeDispute('won'),
  ]) {
    await deliver(event);
  }
  expect(await daysLeft()).toBe(60);
  expect(await detail()).toMatchObject({
    grants: [{ status: 'running' }, { status: 'taken_back', days_left: 0 }],
    payments: [
      { status: 'paid' },
      { status: 'partly_refunded', amount: 4900, amount_refunded: 100 },
    ],
  });
  expect((await act('take-back', { grant_id: '3' })).status).toBe(422);
});

test('revenue is this month’s payments, less refunds, disputes and take-backs, by currency', async () => {
  const { api, act, grant, checkOut, deliver, figures } = await office();
  const revenue = async () => (await figures()).revenue.amount;
  const buy = async (plan: string) => {
    const checkout = await checkOut(plan);
    await deliver(checkout.pay());
    return checkout;
  };
  await grant({ amount: '10.01' });
  const [first, second, third] = [
    await buy('monthly'),
    await buy('two-months'),
    await buy('three-months'),
  ];
  await checkOut();
  expect(await revenue()).toBe(1001 + 4900 + 8900 + 12_900);
  for (const event of [first.refund(900), second.refund(), third.dispute()]) await deliver(event);
  expect(await revenue()).toBe(1001 + 4000);
  await deliver(third.closeDispute('won'));
  await act('take-back', { grant_id: '1' });
  expect(await revenue()).toBe(4000 + 12_900);

  await api.db.insertInto('site_settings').values({ name: 'currency', value: 'eur' }).execute();
  api.wait(Date.parse('2026-06-01') - 1 - api.services.now());
  await grant({ reference: 'two', amount: 5 });
  expect(await figures()).toMatchObject({
    month: '2026-05',
    revenue: { amount: 500, currency: 'eur' },
    other_revenue: [{ amount: 16_900, currency: 'usd' }],
  });
  api.wait(1);
  expect(await figures()).toMatchObject({
    month: '2026-06',
    revenue: { amount: 0 },
    other_revenue: [],
  });
});

test('the figures, the filter and the export agree on who has which status', async () => {
  const { api, admin, act, grant, figures } = await office();
  await api.member('lapsed@example.com');
  api.wait(7 * DAY);
  for (const name of ['trial', 'paid', 'banned']) await api.member(`${name}@example.com`);
  await api.user('ending@example.com', { last_name: '=1+1' });
  await grant({ email: 'paid@example.com' });
  await grant({ email: 'ending@example.com', days: 7, reference: 'two' });
  await act('ban', { email: 'banned@example.com' });
  expect(await figures()).toMatchObject({ active: 3, on_trial: 1, ending_soon: 2 });

  const exported = async (query: object) =>
    (await readXlsxFile((await admin.get('/admin/users/export', query)).raw))[0]?.data.slice(1) ??
    [];
  const expected = {
    active: 'ending paid trial',
    trial: 'trial',
    ending: 'ending trial',
    lapsed: 'lapsed',
    banned: 'banned',
  };
  for (const [status, names] of Object.entries(expected)) {
    const emails = (await admin.get('/auth/users-list', { status })).data.map(
      (user: User) => user.email,
    );
    expect([...emails].sort((a, b) => a.localeCompare(b))).toEqual(
      names.split(' ').map((name) => `${name}@example.com`),
    );
    expect((await exported({ status })).map((row) => row[2])).toEqual(emails);
  }
  expect((await admin.get('/auth/users-list', { status: 'no_plan' })).body.total).toBe(2);
  expect(await exported({ search: 'ENDING' })).toEqual([
    [
      'Sample',
      '=1+1',
      'ending@example.com',
      'Active',
      '7 days',
      7,
      new Date('2026-06-01'),
      new Date('2026-05-25'),
      null,
      null,
    ],
  ]);
});

test('an export of more than 20,000 users is refused, and a narrower one works', async () => {
  const { api, admin } = await office();
  await sql`
    with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < 19999)
    insert into users (id, email, password_hash, first_name, last_name, search_text, created_at)
    select 'u' || n, n || '@example.com', '', 'Sample', 'User', '', 0 from numbers`.execute(api.db);
  expect((await admin.get('/admin/users/export')).body.message).toContain('More than 20,000');
  expect((await admin.get('/admin/users/export', { search: ADMIN })).status).toBe(200);
});
