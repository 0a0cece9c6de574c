import { readFile } from 'node:fs/promises';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { ADMIN, PASSWORD, testServer, type Client } from '../../test/test-server.ts';
import { testShop } from '../../test/test-shop.ts';
import { trackerOf } from '../../test/tracker-calls.ts';
import { sqliteFileIn } from '../platform/database/open-database.ts';
import { queueMail } from '../platform/outbox/outbox.ts';
import { DAY } from '../platform/runtime/time.ts';
import { deleteAccount } from './delete-account.ts';

const email = 'zelda_q@example.com';
const erase = (client: Client, password = PASSWORD) => client.delete('/auth/account', { password });
const takeTrial = (client: Client) =>
  client.post('/payment/create-checkout-session', { plan_id: 'trial' });

/** Someone who has left a trace in every table that can hold one. */
async function withHistory() {
  const api = await testServer();
  const names = { first_name: 'Zelda', last_name: 'Quux' };
  await api.guest.post('/auth/register/request-otp', { ...names, email, password: PASSWORD });
  const [admin, user] = [await api.user(ADMIN), await api.user(email, names)];
  await takeTrial(user);
  const tracker = trackerOf(user);
  await tracker.plan();
  await tracker.mark('loss', { request_id: 'zelda-1' });
  await tracker.note('Zelda was calm');
  await user.post('/auth/contact-us', { name: 'Zelda', email, message: 'From Quux' });
  await api.guest.post('/auth/login', { email, password: 'a wrong guess' });
  await admin.put('/admin/inbox', {
    id: (await admin.get('/admin/inbox')).data[0].id,
    is_handled: true,
  });
  await admin.post('/admin/users/grant', { email, days: 1, amount: '5', reference: 'tx-1' });
  await api.mails();
  return { api, admin, user };
}

test('the download holds the whole record and no secret, also once the plan has ended', async () => {
  const { api, user } = await withHistory();
  await trackerOf(await api.member(), { date: '2026-05-19' }).plan();
  api.wait(9 * DAY);
  const { body, headers, raw } = await user.get('/auth/account/export');
  expect(headers['content-disposition']).toBe(
    'attachment; filename="so-tracker-record-2026-05-27.json"',
  );
  expect(body).toMatchObject({
    account: { email, first_name: 'Zelda', is_active_plan: false, telegram_id: null },
    grants: [{ source: 'admin' }, { source: 'trial', status: 'used' }],
    payments: [{ amount: 500, reference: 'tx-1' }],
    contact_messages: [{ message: 'From Quux' }],
    days: [
      {
        date: '2026-05-18',
        profit: '-7.00',
        note: 'Zelda was calm',
        marks: [{ marking_type: 'loss' }],
      },
    ],
  });
  expect(raw.toString()).not.toMatch(/argon2|token/);
});

test('deleting leaves nothing of the person in any table, but keeps the payments and others’ data', async () => {
  const { api, admin, user } = await withHistory();
  const other = await api.member('zeldaxq@example.com');
  await trackerOf(other).plan();
  await admin.post('/admin/users/take-back', { email, grant_id: '1', reason: 'Zelda Quux asked' });
  await api.mails();
  await queueMail(
    api.db,
    { to: email, language: null, subject: 'Waiting', text: '' },
    api.services.now() + DAY,
  );
  expect((await erase(user, 'a wrong guess')).code).toBe('wrong_password');
  expect((await erase(user)).status).toBe(200);

  expect((await api.everything()).replaceAll(other.email, '')).not.toMatch(/zelda|quux/i);
  expect((await user.get('/auth/me')).status).toBe(401);
  expect((await api.guest.post('/auth/login', { email, password: PASSWORD })).status).toBe(401);
  expect((await trackerOf(other).read()).body.success).toBe(true);
  expect((await admin.get('/auth/users-list')).body.total).toBe(2);
  expect((await admin.get('/admin/figures')).data).toMatchObject({
    active: 1,
    revenue: { amount: 500 },
  });
  expect((await admin.get('/admin/audit')).data[1].summary).toBe(
    'Gave a deleted account 1 day for 5.00 USD, reference "tx-1".',
  );
});

test('the download lists unpaid checkouts, and what staff did to this account only', async () => {
  const { api, buyer, checkOut, deliver } = await testShop();
  const admin = await api.user(ADMIN);
  await deliver((await checkOut()).pay());
  await checkOut('two-months');
  await admin.post('/admin/users/take-back', {
    email: buyer.email,
    grant_id: '1',
    reason: 'Asked',
  });
  await admin.post('/admin/users/ban', { email: (await api.user()).email, reason: 'Sharing' });
  const { body, raw } = await buyer.get('/auth/account/export');
  expect(body).toMatchObject({
    unpaid_checkouts: [{ amount: 8900, status: 'open', created_at: '2026-05-18T09:00:00.000Z' }],
    staff_actions: [
      { summary: expect.stringContaining(`Took back from ${buyer.email}`), reason: 'Asked' },
    ],
  });
  expect(raw.toString()).not.toContain(ADMIN);
});

test('deleting takes the address and names out of what admins typed, and a reference stays used', async () => {
  const api = await testServer();
  const [admin, other] = [await api.user(ADMIN), await api.user('other@example.com')];
  const user = await api.user(email, { first_name: 'Zoë', last_name: 'Day' });
  const grant = (to: string, reference: string) =>
    admin.post('/admin/users/grant', { email: to, days: 1, amount: '0', reference });
  const own = `ZOE Day (Zoë), Monday, ${email.toUpperCase()}.`;
  await grant(email, own);
  await grant(other.email, `Day pass from ${email}, not x${email}`);
  await erase(user);

  const left = [
    'Day pass from [erased], not xzelda_q@example.com',
    '[erased] [erased] ([erased]), Monday, [erased].',
  ];
  expect((await admin.get('/admin/audit')).data).toMatchObject([
    { summary: `Gave other@example.com 1 day for 0.00 USD, reference "${left[0]}".` },
    { summary: `Gave a deleted account 1 day for 0.00 USD, reference "${left[1]}".` },
  ]);
  const payments = await api.db.selectFrom('manual_payments').select('reference').execute();
  expect(new Set(payments.map(({ reference }) => reference))).toEqual(new Set(left));
  expect((await grant(other.email, own)).body.message).toContain('for a deleted account');
});

test('what is deleted cannot be read from the SQLite file', async () => {
  const api = await testServer({ DATABASE_URL: undefined });
  const user = await api.member(email);
  await trackerOf(user).plan();
  await trackerOf(user).note('A private thought. '.repeat(100));
  const file = async () => {
    await sql`pragma wal_checkpoint(truncate)`.execute(api.db);
    return readFile(sqliteFileIn(api.services.config.DATA_DIR), 'latin1');
  };
  expect((await file()).includes('private thought')).toBe(true);
  await erase(user);
  expect(/private thought|zelda/.test(await file())).toBe(false);
});

test('the address can sign up again, to an empty account with no second trial', async () => {
  const api = await testServer();
  await erase(await api.member(email));
  const again = await api.user(email);
  expect(await again.me()).toMatchObject({ trial_used: true, expires_at: null });
  expect((await takeTrial(again)).code).toBe('trial_used');
});

test('a payment and a refund that arrive for a deleted buyer still settle, and only support is mailed', async () => {
  const { api, buyer, checkOut, deliver, orderStatuses } = await testShop();
  const admin = await api.user(ADMIN);
  const checkout = await checkOut();
  await erase(buyer);
  expect((await deliver(checkout.pay())).status).toBe(200);
  expect((await deliver(checkout.refund(900))).status).toBe(200);
  expect(await orderStatuses()).toEqual(['paid']);
  expect((await admin.get('/admin/figures')).data).toMatchObject({
    active: 0,
    revenue: { amount: 4000 },
  });
  api.wait(30 * DAY);
  await api.jobs.reminders.run();
  expect(await api.mails()).toMatchObject([
    {
      to: [{ address: 'support@example.com' }],
      subject: 'A payment arrived for a deleted account',
      text: expect.stringContaining('49.00 USD'),
    },
  ]);
});

test('a deletion that was under way when a ban landed is refused, as is an admin’s', async () => {
  const api = await testServer();
  const [admin, { id }] = [await api.user(ADMIN), await api.user(email)];
  await admin.post('/admin/users/ban', { email, reason: 'Sharing' });
  const caller = { id, email, expires_at: null, token_hash: '', role: null, language: null };
  await expect(deleteAccount(api.services, caller, PASSWORD)).rejects.toMatchObject({
    code: 'banned',
  });
  expect((await admin.get('/admin/users/detail', { email })).data.user.is_banned).toBe(true);
  expect((await erase(admin)).code).toBe('admin_protected');
});
