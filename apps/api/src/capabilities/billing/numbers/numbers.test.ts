import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import readXlsxFile from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { seedPurchase } from '../../../../demo/seed-business.ts';
import { ADMIN, testServer } from '../../../../test/test-server.ts';
import { issueToken } from '../../../accounts/tokens.ts';
import { DAY, utcDate } from '../../../platform/runtime/time.ts';
import { recordDispute, recordRefund } from '../payments.ts';
import { grantTrial } from '../trial.ts';
import { findPlan } from '../plans.ts';
import { sendClaim } from '../claims/sending.ts';
import { monthStart } from './months.ts';
import type { ListedPayment, Numbers } from './schemas.ts';

/** It opens on 18 May 2026. */
async function business() {
  const api = await testServer();
  const { services } = api;
  const { id } = await api.user(ADMIN);
  const owner = async () => api.clientFor(await issueToken(api.db, id, services.now()));
  const read = async (path: string, query = {}) => (await owner()).get(path, query);
  const post = async (path: string, body: object) => (await owner()).post(path, body);
  const method = { name: 'USDT', instructions: '', address: 'example' };
  const method_id: string = (await post('/admin/payment-methods', method)).data.id;
  type Person = { id: string; email: string };
  return {
    api,
    read,
    post,
    method_id,
    numbers: async (query = {}): Promise<Numbers> => (await read('/admin/numbers', query)).data,
    tryOut: async (person: Person) => grantTrial(services, person, await findPlan(api.db, 'trial')),
    buy: ({ email }: Person, slug = 'monthly') => seedPurchase(services, email, slug),
    claim: async (person: Person, plan_id = 'monthly', reference: string = randomUUID()) => {
      const claim = await sendClaim(services, person.id, { plan_id, method_id, reference });
      await post('/admin/claims/approve', { id: claim });
    },
  };
}

const sumOf = (rows: { amount: number }[]) => rows.reduce((sum, { amount }) => sum + amount, 0);

const step = fc.record({
  act: fc.constantFrom(
    'trial',
    'card',
    'card',
    'claim',
    'grant',
    'refund',
    'dispute',
    'win',
    'take back',
    'ban',
    'unban',
    'currency',
  ),
  who: fc.nat(3),
  plan: fc.constantFrom('monthly', 'two-months', 'three-months'),
  cents: fc.integer({ min: 1, max: 4899 }),
  hours: fc.nat(24 * 12),
});

test.each(
  fc
    .sample(fc.array(step, { minLength: 45, maxLength: 45 }), { seed: 15, numRuns: 4 })
    .map((steps) => ({ steps })),
)(
  'whatever happens, the charts equal the sum of the list and the count of members (run %#)',
  async ({ steps }) => {
    const { api, read, post, numbers, tryOut, buy, claim } = await business();
    const people = await Promise.all([0, 1, 2, 3].map(() => api.user()));
    const cards: string[] = [];
    for (const [index, { act, who, plan, cents, hours }] of steps.entries()) {
      const person = people[who] ?? expect.unreachable();
      const { email } = person;
      const payment_id = cards[cents % cards.length];
      const { user } = (await read('/admin/users/detail', { email })).data;
      if (act === 'trial' && !user.trial_used && !user.is_banned) await tryOut(person);
      if (act === 'card') cards.push(await buy(person, plan));
      if (act === 'claim' && !user.is_banned) await claim(person, plan);
      if (act === 'grant') {
        await post('/admin/users/grant', {
          email,
          days: 9,
          amount: cents / 100,
          reference: `r${index}`,
        });
      }
      if (act === 'refund' && payment_id) {
        await recordRefund(api.services, payment_id, { amount: cents, isFull: who === 0 });
      }
      if ((act === 'dispute' || act === 'win') && payment_id) {
        const status = act === 'win' ? 'won' : 'open';
        await recordDispute(api.services, { id: payment_id, payment_id, status });
      }
      if (act === 'take back') {
        await post('/admin/users/take-back', {
          email,
          grant_id: String(1 + (cents % 3)),
          reason: 'x',
        });
      }
      if (act === 'ban' || act === 'unban')
        await post(`/admin/users/${act}`, { email, reason: 'x' });
      if (act === 'currency') {
        const value = who % 2 ? 'eur' : 'usd';
        await api.db.deleteFrom('site_settings').where('name', '=', 'currency').execute();
        await api.db.insertInto('site_settings').values({ name: 'currency', value }).execute();
      }
      api.wait(hours * 3_600_000);

      const [present] = (await numbers({ months: 1 })).months;
      const figures = (await read('/admin/figures')).data;
      expect(present).toMatchObject({
        revenue: figures.revenue.amount,
        paid_members: figures.active - figures.on_trial,
        trial_members: figures.on_trial,
      });
    }

    const list: ListedPayment[] = (await read('/admin/payments', { per_page: 100 })).data;
    expect(list.length).toBeGreaterThan(5);
    for (const currency of ['usd', 'eur']) {
      const rows = list.filter((row) => row.currency === currency);
      const charts = await numbers({ months: 24, currency });
      const totals = [charts.revenue, sumOf(charts.by_plan), sumOf(charts.by_method)];
      expect(totals).toEqual(Array(3).fill(sumOf(rows)));
      for (const { month, revenue, churn, renewal, conversion } of charts.months) {
        expect(revenue).toBe(sumOf(rows.filter((row) => row.created_at.startsWith(month))));
        for (const share of [churn, renewal, conversion])
          expect(share.count).toBeLessThanOrEqual(share.of);
      }
      for (const { id, amount } of charts.by_plan) {
        expect(amount).toBe(sumOf(rows.filter((row) => row.plan_slug === id)));
      }
      for (const { id, amount } of charts.by_method) {
        const { sums } = (await read('/admin/payments', { method: id, per_page: 1 })).body;
        expect(sums).toContainEqual({ amount, currency });
      }
    }
  },
);

test('conversion, renewal and churn are what their definitions say', async () => {
  const { api, post, numbers, tryOut, buy, claim } = await business();
  const [loyal, late, gone, gifted] = [
    await api.user(),
    await api.user(),
    await api.user(),
    await api.user(),
  ];
  for (const person of [loyal, late, gifted]) await tryOut(person);
  await buy(loyal); // Runs from 25 May to 24 June.
  await claim(late); // The same.
  await buy(gone); // Runs to 17 June.
  await post('/payment/update-package', { email: gifted.email, plan_id: 'three-months' });
  api.wait(35 * DAY); // 22 June.
  await buy(loyal); // Runs to 24 July.
  api.wait(8 * DAY); // 30 June, six days late.
  await buy(late, 'two-months');
  api.wait(25 * DAY); // 25 July.

  const share = (count: number, of: number) => ({ count, of });
  expect((await numbers({ months: 3 })).months).toEqual([
    {
      month: '2026-05',
      revenue: 14_700,
      paid_members: 4,
      trial_members: 0,
      conversion: share(2, 3),
      renewal: share(0, 0),
      churn: share(0, 0),
    },
    {
      month: '2026-06',
      revenue: 13_800,
      paid_members: 3,
      trial_members: 0,
      conversion: share(0, 0),
      renewal: share(2, 3),
      churn: share(1, 4),
    },
    {
      month: '2026-07',
      revenue: 0,
      paid_members: 2,
      trial_members: 0,
      conversion: share(0, 0),
      renewal: share(0, 1),
      churn: share(1, 3),
    },
  ]);
});

test('days that the staff add are a conversion only if money came with them', async () => {
  const { api, post, numbers, tryOut } = await business();
  for (const amount of ['0', '9']) {
    const person = await api.user();
    await tryOut(person);
    await post('/admin/users/grant', { email: person.email, days: 5, amount, reference: amount });
  }
  expect((await numbers({ months: 1 })).months[0]?.conversion).toEqual({ count: 1, of: 2 });
});

test('the list is searched and filtered, a refund counts in its own month, and the export agrees', async () => {
  const { api, read, method_id, buy, claim } = await business();
  const jose = await api.user('jose@example.com', { first_name: 'José' });
  const card = await buy(jose);
  await claim(await api.user(), 'two-months', '=SUM(100%)');
  api.wait(monthStart(api.services.now(), 1) - api.services.now());
  await recordRefund(api.services, card, { amount: 1000, isFull: false });

  const amounts = async (query: object) =>
    (await read('/admin/payments', query)).data.map(({ amount }: ListedPayment) => amount);
  expect(await amounts({ search: 'JOSÉ' })).toEqual([-1000, 4900]);
  expect(await amounts({ per_page: 1 })).toEqual([-1000]);
  expect(await amounts({ per_page: 1, page_number: 2 })).toHaveLength(1);
  expect(await amounts({ search: card.toUpperCase() })).toEqual([-1000, 4900]);
  expect(await amounts({ search: 'nobody' })).toEqual([]);
  expect(await amounts({ search: '%' })).toEqual([8900]);
  expect(await amounts({ method: method_id, plan: 'two-months' })).toEqual([8900]);
  expect(await amounts({ kind: 'refund' })).toEqual([-1000]);
  expect(await amounts({ from: utcDate(api.services.now()) })).toEqual([-1000]);
  expect(await amounts({ to: '2026-05-31', method: 'card' })).toEqual([4900]);
  expect((await read('/admin/payments', { from: '2026-06-02', to: '2026-06-01' })).status).toBe(
    422,
  );

  const [sheet] = await readXlsxFile((await read('/admin/payments/export')).raw);
  expect(sheet?.data).toHaveLength(5);
  expect(sheet?.data.flat()).toContain('=SUM(100%)');
  expect(sheet?.data.at(-1)?.at(-1)).toBe(128);
});

test('an export of more than one batch has each payment once, though all share a moment', async () => {
  const { api, read } = await business();
  const terms = {
    plan_slug: 'monthly',
    plan_name: 'Monthly',
    days: 30,
    price: 100,
    currency: 'usd',
  };
  const paid = {
    user_id: (await api.user()).id,
    status: 'paid' as const,
    is_renewal: 0,
    renews: 0,
    paid_at: 5,
    created_at: 5,
  };
  const orders = Array.from({ length: 1100 }, () => ({ ...terms, ...paid, id: randomUUID() }));
  await api.db.insertInto('orders').values(orders).execute();
  const [sheet] = await readXlsxFile((await read('/admin/payments/export')).raw);
  expect([sheet?.data.length, sheet?.data.at(-1)?.at(-1)]).toEqual([1102, 1100]);
});

test('a reference finds its own payment alone, also when thousands match', async () => {
  const { api, read, buy, claim } = await business();
  const member = await api.user();
  await buy(member);
  await claim(member, 'two-months', 'Bank 77');
  const search = async (text: string) => (await read('/admin/payments', { search: text })).body;
  expect((await search('bank')).data).toMatchObject([{ amount: 8900, plan_name: '2 Months' }]);

  const grants = Array.from({ length: 2100 }, (_, at) => ({
    user_id: member.id,
    grant_key: `key-${at}`,
    created_at: 5,
  }));
  const terms = {
    kind: 'grant',
    source: 'admin',
    plan_slug: 'manual',
    plan_name: '',
    days: 1,
  } as const;
  const money = { reference: 'BANK', amount: 1, currency: 'usd', is_taken_back: 0 };
  const entries = grants.map((grant, at) => ({ ...grant, ...terms, position: at + 3 }));
  await api.db.insertInto('ledger').values(entries).execute();
  await api.db
    .insertInto('manual_payments')
    .values(grants.map((grant) => ({ ...grant, ...money })))
    .execute();
  expect(await search('bank')).toMatchObject({ total: 2101, sums: [{ amount: 11_000 }] });
});

test('a member sees their own payments, and when each queued plan starts', async () => {
  const { api, buy, claim } = await business();
  const member = await api.member();
  await claim(member, 'two-months');
  await buy(await api.user());
  api.wait(2 * DAY);
  expect((await member.get('/payment/purchases')).data).toMatchObject({
    plans: [
      {
        plan_name: 'Free Trial',
        days_left: 5,
        starts_at: null,
        ends_at: '2026-05-25T09:00:00.000Z',
      },
      {
        plan_name: '2 Months',
        starts_at: '2026-05-25T09:00:00.000Z',
        ends_at: '2026-07-24T09:00:00.000Z',
      },
    ],
    payments: [{ plan_name: '2 Months', amount: 8900, status: 'paid' }],
  });
});
