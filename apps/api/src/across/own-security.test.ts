import { describe, expect, test } from 'vitest';
import { addAuthenticator } from '../../test/second-factor.ts';
import {
  ADMIN,
  PASSWORD,
  testServer,
  type Client,
  type TestServer,
} from '../../test/test-server.ts';
import { HOUR, MINUTE } from '../platform/runtime/time.ts';

const [OLD, NEW] = ['zelda@example.com', 'quux@example.com'];
const password = PASSWORD;
const ANDROID =
  'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36';

const signIn = (api: TestServer, email: string, more = {}) =>
  api.guest.post('/auth/login', { email, password }, more);
const start = (user: Client, email = NEW) =>
  user.post('/auth/email/request-otp', { email, password });

async function move(api: TestServer, user: Client, email = NEW) {
  // The code would overtake a mail that is still queued, and not be the last.
  await api.mails();
  await start(user, email);
  return user.put('/auth/email', { email, otp: await api.lastCode() });
}

test('a user sees their own devices, and signs one out', async () => {
  const api = await testServer();
  const [laptop, stranger] = [await api.user(OLD), await api.user()];
  const signedIn = await signIn(api, OLD, { headers: { 'user-agent': ANDROID } });
  const phone = api.clientFor(signedIn.data.access_token);
  api.wait(2 * HOUR);
  await phone.me();
  const { data } = await laptop.get('/auth/devices');
  expect(data).toMatchObject([
    { is_current: true, browser: null },
    {
      is_current: false,
      browser: 'Chrome',
      system: 'Android',
      signed_in_at: '2026-05-18T09:00:00.000Z',
      last_used_at: '2026-05-18T11:00:00.000Z',
    },
  ]);
  await stranger.delete('/auth/devices', { id: data[1].id });
  expect((await phone.get('/auth/me')).status).toBe(200);
  await laptop.delete('/auth/devices', { id: data[1].id });
  expect((await phone.get('/auth/me')).status).toBe(401);
  await signIn(api, OLD);
  await laptop.delete('/auth/devices/others');
  expect((await laptop.get('/auth/devices')).data).toMatchObject([{ is_current: true }]);
});

test("the record does not tell of a stranger's message, even once the staff have answered it", async () => {
  const api = await testServer();
  const [admin, user] = [await api.user(ADMIN), await api.user(OLD)];
  await api.guest.post('/auth/contact-us', { name: 'Other', email: OLD, message: 'Not theirs' });
  const [{ id }] = (await admin.get('/admin/inbox')).data;
  expect((await admin.post('/admin/inbox/reply', { id, text: 'An answer' })).status).toBe(200);
  const { body } = await user.get('/auth/account/export');
  expect([body.contact_messages, body.staff_actions]).toEqual([[], []]);
});

describe('a change of address', () => {
  test('is confirmed at the new one, told to the old, and ends what the old could do', async () => {
    const api = await testServer();
    const [user, stranger] = [await api.user(OLD), await api.user()];
    const phone = api.clientFor((await signIn(api, OLD)).data.access_token);
    await api.guest.post('/auth/auth/request-otp', { email: OLD, purpose: 'reset' });
    const resetCode = await api.lastCode();
    await start(user, ' Quux@Example.com');
    const confirmation = { email: NEW, otp: await api.lastCode() };
    expect((await user.me()).email).toBe(OLD);
    expect((await stranger.put('/auth/email', confirmation)).status).toBe(400);

    expect((await user.put('/auth/email', confirmation)).data.email).toBe(NEW);
    expect((await user.put('/auth/email', confirmation)).status).toBe(200);
    expect((await api.mails()).slice(1)).toMatchObject([
      { to: [{ address: NEW }] },
      { to: [{ address: OLD }], text: expect.stringContaining(NEW) },
    ]);
    expect((await phone.get('/auth/me')).status).toBe(401);
    expect([(await signIn(api, OLD)).status, (await signIn(api, NEW)).status]).toEqual([401, 200]);
    await api.user(OLD);
    const reset = { email: OLD, otp: resetCode, new_password: password };
    expect((await api.guest.put('/auth/reset/password', reset)).status).toBe(400);
    const found = await (await api.user(ADMIN)).get('/auth/users-list', { search: 'quux' });
    expect(found.body.total).toBe(1);
  });

  test('is refused for an address that is taken, by then or since, and after a new password', async () => {
    const api = await testServer();
    const user = await api.user(OLD);
    expect((await start(user, (await api.user()).email)).code).toBe('email_registered');
    await start(user);
    const otp = await api.lastCode();
    await api.user(NEW);
    expect((await user.put('/auth/email', { email: NEW, otp })).code).toBe('email_registered');

    await start(user, 'third@example.com');
    const third = { email: 'third@example.com', otp: await api.lastCode() };
    await user.put('/auth/change/password', { old_password: password, new_password: 'another' });
    expect((await user.put('/auth/email', third)).code).toBe('otp_expired');
  });

  test('never costs the site an owner in ADMIN_EMAILS', async () => {
    const api = await testServer({ ADMIN_EMAILS: `${OLD},${NEW}` });
    const owner = await api.user(OLD);
    expect((await start(owner, 'unlisted@example.com')).body.message).toContain('ADMIN_EMAILS');
    expect((await move(api, owner)).data).toMatchObject({ email: NEW, role: 'owner' });
  });

  test('gives no second trial, to the account or to its old address', async () => {
    const api = await testServer();
    const user = await api.member(OLD);
    expect((await move(api, user)).data).toMatchObject({ trial_used: true, validity: 7 });
    for (const client of [user, await api.user(OLD)]) {
      const again = await client.post('/payment/create-checkout-session', { plan_id: 'trial' });
      expect(again.code).toBe('trial_used');
    }
  });

  test('keeps the record whole, and deleting then leaves neither address anywhere', async () => {
    const api = await testServer();
    const [admin, user] = [await api.user(ADMIN), await api.user(OLD)];
    const write = (client: Client, message: string) =>
      client.post('/auth/contact-us', { name: 'Sample', email: OLD, message });
    await write(user, 'Mine');
    await write(api.guest, "A stranger's");
    await admin.post('/admin/users/grant', { email: OLD, days: 1, amount: '5', reference: OLD });
    await move(api, user);
    api.wait(MINUTE);
    await signIn(api, NEW);
    await addAuthenticator(api, user);
    await start(user, 'zelda.next@example.com');
    await api.mails();

    const { body, raw } = await user.get('/auth/account/export');
    expect(body).toMatchObject({
      contact_messages: [{ message: 'Mine' }],
      former_emails: [{ email: OLD }],
      second_factors: [{ kind: 'authenticator' }],
      devices: [{ browser: null }],
    });
    expect(raw.toString()).not.toMatch(/[A-Z2-7]{32}/);
    await user.delete('/auth/account', { password });
    const left = await api.everything();
    expect(left).not.toMatch(/zelda|quux/i);
    expect(left).not.toMatch(/^(second_factors|recovery_codes|known_devices|tickets|codes) /m);
  });
});
