import { expect, test } from 'vitest';
import { ADMIN, atOnce, PASSWORD, statusesOf, testServer } from '../../../../test/test-server.ts';
import { DAY } from '../../../platform/runtime/time.ts';

const USDT = { name: 'USDT', instructions: 'Use TRON.', address: 'TExample' };

async function counter() {
  const api = await testServer();
  const owner = await api.user(ADMIN);
  const buyer = await api.user('buyer@example.com', { first_name: 'Quilla' });
  const method_id: string = (await owner.post('/admin/payment-methods', USDT)).data.id;
  return {
    api,
    owner,
    buyer,
    method_id,
    claim: (reference: string, more = {}, from = buyer) =>
      from.post('/payment/claims', { plan_id: 'monthly', method_id, reference, ...more }),
    grant: (reference: string) =>
      owner.post('/admin/users/grant', { email: buyer.email, days: 5, amount: '9', reference }),
    raisePrice: () =>
      api.db
        .updateTable('plans')
        .set({ price: 9900, days: 10 })
        .where('slug', '=', 'monthly')
        .execute(),
    figures: async () => (await owner.get('/admin/figures')).data,
  };
}

test('a claim waits, and approving it grants the days, records the money and sends a receipt', async () => {
  const { api, owner, buyer, claim, figures } = await counter();
  expect((await buyer.get('/payment/methods')).data).toMatchObject([USDT]);
  const { id } = (await claim('tx-1')).data;
  expect((await buyer.get('/payment/claims')).data).toMatchObject([{ id, status: 'waiting' }]);
  expect((await buyer.me()).is_active_plan).toBe(false);
  expect(await figures()).toMatchObject({ waiting_claims: 1, revenue: { amount: 0 } });
  expect((await owner.get('/admin/claims', { search: 'QUILLA' })).data).toMatchObject([
    { id, email: buyer.email, amount: 4900, method_name: 'USDT', reference: 'tx-1' },
  ]);
  expect((await api.mails()).at(-1)?.subject).toBe(
    'A payment of 49.00 USD is waiting to be checked',
  );

  await owner.post('/admin/claims/approve', { id });
  expect(await buyer.me()).toMatchObject({ active_plan: 'Monthly', validity: 30 });
  expect(await figures()).toMatchObject({ waiting_claims: 0, revenue: { amount: 4900 } });
  expect((await api.mails()).at(-1)).toMatchObject({
    to: [{ address: buyer.email }],
    text: expect.stringContaining('49.00 USD'),
  });
});

test('staff who approve together, on two instances, grant once', async () => {
  const { api, owner, buyer, claim, figures } = await counter();
  const second = await testServer(api.env);
  const support = await api.staff('support');
  // Two connections to one SQLite file cannot wait for each other on a single thread.
  const colleague = api.env.DATABASE_URL ? second.clientFor(support.token) : support;
  const { id } = (await claim('tx-1')).data;
  const replies = await atOnce(8, (index) =>
    (index % 2 ? owner : colleague).post('/admin/claims/approve', { id }),
  );
  expect(replies.map(({ body }) => body.message).sort((a, b) => a.localeCompare(b))).toEqual([
    'Payment approved. The days were added.',
    ...Array(7).fill('This payment has already been approved.'),
  ]);
  expect((await buyer.me()).validity).toBe(30);
  expect((await figures()).revenue.amount).toBe(4900);
  expect((await owner.get('/admin/audit')).body.total).toBe(2);
});

test('of an approval, a refusal and a withdrawal at once, just one holds', async () => {
  const { owner, buyer, claim } = await counter();
  const { id } = (await claim('tx-1')).data;
  const replies = await Promise.all([
    buyer.post('/payment/claims/withdraw', { id }),
    owner.post('/admin/claims/approve', { id }),
    owner.post('/admin/claims/refuse', { id, reason: 'Nothing arrived' }),
  ]);
  expect(statusesOf(replies)).toEqual([200, 409, 409]);
  expect((await buyer.me()).validity).toBe(replies[1].status === 200 ? 30 : 0);
});

test('a refusal tells the buyer why, and frees the reference', async () => {
  const { api, owner, buyer, claim } = await counter();
  const { id } = (await claim('tx-1')).data;
  await owner.post('/admin/claims/refuse', { id, reason: 'Only 20 arrived.' });
  expect((await buyer.get('/payment/claims')).data).toMatchObject([
    { status: 'refused', reason: 'Only 20 arrived.' },
  ]);
  expect((await api.mails()).map(({ text }) => text).join()).toContain('Reason: Only 20 arrived.');
  expect((await claim('tx-1')).status).toBe(200);
});

const LONG = 'Zk'.repeat(25);
test.each([
  ['AB-12 cd', ' ab-12CD\u200b'],
  [`0x${'ab'.repeat(32)}`, `https://example.com/tx/${'AB'.repeat(32)}`],
  [LONG, `${LONG.slice(0, 45)} ${LONG.slice(45)}`],
])(
  '%j and %j pay for one claim or manual grant, and no buyer learns whose',
  async (first, again) => {
    const { api, owner, buyer, claim, grant } = await counter();
    const other = await api.user();
    const { id } = (await claim(first)).data;
    expect((await owner.get('/admin/claims', { search: again })).data).toMatchObject([{ id }]);
    for (const stage of ['waiting', 'approved']) {
      const refused = await claim(again, {}, other);
      expect(refused.code, stage).toBe('reference_used');
      expect(JSON.stringify(refused.body)).not.toContain(buyer.email);
      expect((await grant(again)).code, stage).toBe('reference_used');
      await owner.post('/admin/claims/approve', { id });
    }
  },
);

test('a reference that the staff entered is spent, until its grant is taken back', async () => {
  const { owner, buyer, claim, grant } = await counter();
  await grant('TX 9');
  expect((await claim('tx9')).code).toBe('reference_used');
  await owner.post('/admin/users/take-back', {
    email: buyer.email,
    grant_id: '1',
    reason: 'Mistake',
  });
  const { id } = (await claim('tx9')).data;
  expect((await owner.post('/admin/claims/approve', { id })).status).toBe(200);
});

test('of buyers who send one reference together, one gets into the queue', async () => {
  const { api, claim } = await counter();
  const buyers = await atOnce(4, () => api.user());
  const replies = await Promise.all(buyers.map((buyer) => claim('tx-1', {}, buyer)));
  expect(statusesOf(replies)).toEqual([200, 409, 409, 409]);
});

test('a claim keeps the terms that the buyer saw, though the plan and the method change', async () => {
  const { owner, buyer, method_id, claim, raisePrice, figures } = await counter();
  const quote_id = (await buyer.post('/payment/quotes', { plan_id: 'monthly' })).data.id;
  const early = (await claim('tx-1')).data;
  await raisePrice();
  await owner.delete('/admin/payment-methods', { id: method_id });
  expect((await claim('tx-2')).body.errors).toHaveProperty('method_id');
  expect((await buyer.post('/payment/quotes', { plan_id: 'monthly', quote_id })).data.amount).toBe(
    4900,
  );
  const quoted = (await claim('tx-2', { quote_id })).data;
  for (const { id } of [early, quoted]) await owner.post('/admin/claims/approve', { id });
  expect((await buyer.me()).validity).toBe(60);
  expect((await figures()).revenue.amount).toBe(9800);
});

test('a price is held for its own buyer and plan, for three days', async () => {
  const { api, buyer, claim, raisePrice } = await counter();
  const quote_id = (await buyer.post('/payment/quotes', { plan_id: 'monthly' })).data.id;
  await raisePrice();
  expect((await claim('tx-1', { quote_id }, await api.user())).status).toBe(422);
  expect((await claim('tx-1', { quote_id, plan_id: 'two-months' })).status).toBe(422);
  api.wait(3 * DAY);
  expect((await claim('tx-1', { quote_id })).status).toBe(422);
  expect((await buyer.post('/payment/quotes', { plan_id: 'monthly', quote_id })).data.amount).toBe(
    9900,
  );
});

test('revenue counts what arrived, when that is not the price', async () => {
  const { owner, claim, figures } = await counter();
  await owner.post('/admin/claims/approve', { id: (await claim('tx-1')).data.id, amount: '48,20' });
  expect((await figures()).revenue.amount).toBe(4820);
});

test('no claim is taken for the trial, or approved for a banned buyer or by its own sender', async () => {
  const { api, owner, buyer, claim, figures } = await counter();
  expect((await claim('tx-1', { plan_id: 'trial' })).status).toBe(422);
  expect((await claim(' -- ')).status).toBe(422);
  const support = await api.staff('support');
  const own = (await claim('tx-2', {}, support)).data;
  expect((await support.post('/admin/claims/approve', own)).status).toBe(403);
  const banned = (await claim('tx-3')).data;
  await owner.post('/admin/users/ban', { email: buyer.email, reason: 'Sharing' });
  expect((await owner.post('/admin/claims/approve', banned)).status).toBe(422);
  expect((await figures()).waiting_claims).toBe(2);
});

test('claims are in the downloaded record, and deleting the account leaves only the money', async () => {
  const { api, owner, buyer, claim, figures } = await counter();
  await owner.post('/admin/claims/approve', (await claim('PIX from Quilla 1')).data);
  const former = { user_id: buyer.id, email: 'former@example.com', changed_at: 0 };
  await api.db.insertInto('former_emails').values(former).execute();
  await owner.post('/admin/claims/approve', { ...(await claim(former.email)).data, amount: '0' });
  await claim(`${buyer.email} 2`);
  expect((await buyer.get('/auth/account/export')).raw.toString()).toContain(`${buyer.email} 2`);
  await api.mails();
  await buyer.delete('/auth/account', { password: PASSWORD });
  expect(await api.everything()).not.toMatch(/quilla|(buyer|former)@example/i);
  expect(await figures()).toMatchObject({ waiting_claims: 0, revenue: { amount: 4900 } });
});

test('a changed address is in the audit log, and two methods cannot share a name', async () => {
  const { owner, method_id: id } = await counter();
  await owner.put('/admin/payment-methods', { ...USDT, id, address: 'TOther' });
  expect((await owner.get('/admin/audit')).data[0].summary).toContain('"TExample" to "TOther"');
  expect((await owner.post('/admin/payment-methods', { ...USDT, name: 'usdt' })).status).toBe(422);
});
