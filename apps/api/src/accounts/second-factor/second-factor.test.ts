import { describe, expect, test } from 'vitest';
import { addAuthenticator, cookieOf, softPasskey } from '../../../test/second-factor.ts';
import {
  ADMIN,
  atOnce,
  otherThan,
  PASSWORD,
  statusesOf,
  testServer,
  type Client,
  type TestServer,
} from '../../../test/test-server.ts';
import { unlock } from '../../commands/unlock.ts';
import { MINUTE, SECOND } from '../../platform/runtime/time.ts';

const email = 'trader@example.com';
const password = PASSWORD;

const signIn = (api: TestServer, more = {}) =>
  api.guest.post('/auth/login', { email, password, ...more });
const ticketOf = async (api: TestServer) => (await signIn(api)).data.ticket;
const enter = async (api: TestServer, code: string, browser = {}) =>
  api.guest.post('/auth/login/code', { ticket: await ticketOf(api), code }, browser);
const factorsOf = async (user: Client) => (await user.get('/auth/second-factor')).data;

async function guarded() {
  const api = await testServer();
  const user = await api.user(email);
  return { api, user, ...(await addAuthenticator(api, user)) };
}

describe('an authenticator', () => {
  test('counts only once its code is entered, and then signs the other devices out', async () => {
    const api = await testServer();
    const user = await api.user(email);
    const path = '/auth/second-factor/authenticator';
    const { ticket, uri } = (await user.post(path, { password })).data;
    expect(uri).toMatch(/^otpauth:\/\/totp\/S\.O:trader%40example\.com\?/);
    expect((await (await api.user()).put(path, { ticket, code: '123456' })).code).toBe(
      'link_expired',
    );
    const phone = api.clientFor((await signIn(api)).data.access_token);

    const { recoveryCodes } = await addAuthenticator(api, user);
    expect(new Set(recoveryCodes).size).toBe(10);
    expect((await phone.get('/auth/me')).status).toBe(401);
    const refused = await signIn(api);
    expect([refused.status, refused.code]).toEqual([403, 'second_factor_required']);
    expect(refused.data).toEqual({
      ticket: expect.any(String),
      has_authenticator: true,
      passkey_options: null,
    });
    expect((await api.clientFor(refused.data.ticket).get('/auth/me')).status).toBe(401);
    expect(await api.mails()).toMatchObject([{ subject: 'Your S.O second factor was changed' }]);
    expect(await api.everything()).not.toContain(recoveryCodes[0]);
  });

  test('has codes that work once, also when two instances get one together', async () => {
    const { api, code } = await guarded();
    const other = await testServer(api.env);
    other.wait(90 * SECOND);
    const tickets = await atOnce(4, () => ticketOf(api));
    const replies = await atOnce(4, (index) =>
      (index % 2 ? api : other).guest.post('/auth/login/code', {
        ticket: tickets[index],
        code: code(),
      }),
    );
    expect(statusesOf(replies)).toEqual([200, 400, 400, 400]);
    expect((await enter(api, code(-30 * SECOND))).body.message).toContain('already used');
    expect((await enter(api, code(60 * SECOND))).code).toBe('otp_invalid');
    const persian = code(30 * SECOND).replace(/\d/g, (digit) => '۰۱۲۳۴۵۶۷۸۹'.charAt(Number(digit)));
    expect((await enter(api, persian)).data.email).toBe(email);
  });

  test('does not sign in with the code that turned it on', async () => {
    const { api, code } = await guarded();
    api.wait(-90 * SECOND);
    expect((await enter(api, code())).code).toBe('otp_expired');
  });

  test('locks after five wrong codes, but not on a known device or for a recovery code', async () => {
    const { api, code, recoveryCodes } = await guarded();
    const own = cookieOf(await enter(api, code()));
    api.wait(MINUTE);
    const ticket = await ticketOf(api);
    const guess = () => api.guest.post('/auth/login/code', { ticket, code: otherThan(code()) });
    expect(statusesOf(await atOnce(7, guess))).toEqual([400, 400, 400, 400, 400, 429, 429]);
    expect((await enter(api, code())).status).toBe(429);
    expect((await enter(api, code(), own)).status).toBe(200);
    expect((await enter(api, recoveryCodes[0] ?? '')).status).toBe(200);
  });

  test('is still asked for after a reset, which also ends a half-done sign-in', async () => {
    const { api, code } = await guarded();
    const ticket = await ticketOf(api);
    await api.guest.post('/auth/auth/request-otp', { email, purpose: 'reset' });
    const reset = { email, otp: await api.lastCode(), new_password: 'battery staple' };
    expect((await api.guest.put('/auth/reset/password', reset)).data).toBeNull();
    expect((await api.guest.post('/auth/login/code', { ticket, code: code() })).code).toBe(
      'link_expired',
    );
    expect((await signIn(api, { password: reset.new_password })).code).toBe(
      'second_factor_required',
    );
  });

  test('is removed only with the password, and takes the recovery codes with it', async () => {
    const { api, user } = await guarded();
    const { id } = (await factorsOf(user)).factors[0];
    await (await api.user()).delete('/auth/second-factor', { id, password });
    expect((await user.delete('/auth/second-factor', { id, password: 'wrong' })).status).toBe(400);
    expect((await signIn(api)).status).toBe(403);
    await user.delete('/auth/second-factor', { id, password });
    expect(await factorsOf(user)).toMatchObject({ factors: [], recovery_codes_left: 0 });
    expect((await signIn(api)).status).toBe(200);
    expect((await api.mails()).at(-1)?.text).toContain('authenticator app was removed');
  });
});

test('a recovery code works once, however it is typed, until new ones are made', async () => {
  const { api, user, recoveryCodes } = await guarded();
  const [first = '', second = ''] = recoveryCodes;
  const typed = ` ${first.toUpperCase().replaceAll('-', ' ').replaceAll('0', 'O')} `;
  expect((await enter(api, typed)).status).toBe(200);
  expect((await enter(api, first)).status).toBe(400);
  expect((await api.mails()).at(-1)?.text).toContain('9 are left');
  const { data } = await user.post('/auth/second-factor/recovery-codes', { password });
  expect((await enter(api, second)).status).toBe(400);
  expect((await enter(api, data.recovery_codes[0])).status).toBe(200);
});

test('a passkey signs in for its own user, site and challenge only', async () => {
  const origin = 'https://signals.example.com';
  const api = await testServer({ PUBLIC_URL: origin });
  const path = '/auth/second-factor/passkey';
  const add = async (user: Client, key = softPasskey(), at = origin) => {
    const { ticket, options } = (await user.post(path, { password })).data;
    const credential = key.create(options.challenge, at);
    return { key, ...(await user.put(path, { ticket, name: 'Phone', credential })) };
  };
  const [user, neighbour] = [await api.user(email), await api.user()];
  expect((await add(user, softPasskey(), 'https://example.net')).code).toBe('passkey_refused');
  const [{ key, data }, { key: theirs }] = [await add(user), await add(neighbour)];
  expect(data.recovery_codes).toHaveLength(10);
  expect((await add(neighbour, key)).code).toBe('passkey_refused');

  const [{ ticket, passkey_options: options }, later] = [
    (await signIn(api)).data,
    await ticketOf(api),
  ];
  const use = async (credential: object, named = ticket) =>
    (await api.guest.post('/auth/login/passkey', { ticket: named, credential })).code;
  const signed = key.get(options.challenge, origin);
  expect(await use(theirs.get(options.challenge, origin))).toBe('passkey_refused');
  expect(await use(key.get(options.challenge, 'https://example.net'))).toBe('passkey_refused');
  expect(await use(signed, later)).toBe('passkey_refused');
  expect(await use(signed)).toBeUndefined();
  expect(await use(signed)).toBe('link_expired');
});

test('at a numeric address, adding a passkey says where it works', async () => {
  const user = await (await testServer()).user();
  const headers = { origin: 'http://127.0.0.1:3000' };
  const reply = await user.post('/auth/second-factor/passkey', { password }, { headers });
  expect(reply.body.message).toContain('only at http://localhost:3000');
});

test('once an owner requires it, staff without one lose the console at once, and nothing else', async () => {
  const api = await testServer();
  const [owner, support] = [await api.user(ADMIN), await api.staff('support')];
  const demand = () => owner.put('/admin/second-factor', { is_required: true });
  const line = async () =>
    (await owner.get('/admin/checklist')).data.items.find(
      ({ id }: { id: string }) => id === 'second_factor',
    );
  expect((await line()).status).toBe('unset');
  expect((await demand()).code).toBe('second_factor_needed');
  await addAuthenticator(api, owner);
  expect((await demand()).data.without).toEqual([support.email]);
  expect((await line()).status).toBe('done');
  expect((await owner.get('/admin/audit')).data[0].summary).toContain('Required a second factor');

  expect((await support.get('/auth/users-list')).code).toBe('second_factor_missing');
  expect((await support.me()).needs_second_factor).toBe(true);
  expect(await (await api.user()).me()).not.toHaveProperty('needs_second_factor');
  await addAuthenticator(api, support);
  expect((await support.get('/auth/users-list')).status).toBe(200);
  const { id } = (await factorsOf(support)).factors[0];
  expect((await support.delete('/auth/second-factor', { id, password })).status).toBe(409);
});

test('an owner removes the factor of someone who lost it, but not their own', async () => {
  const { api, user } = await guarded();
  const owner = await api.user(ADMIN);
  const lift = (whose: string) =>
    owner.delete('/admin/users/second-factor', { email: whose, reason: 'Lost phone' });
  expect((await lift(ADMIN)).status).toBe(409);
  await lift(email);
  expect((await user.get('/auth/me')).status).toBe(401);
  expect((await signIn(api)).status).toBe(200);
  expect((await api.mails()).at(-1)?.text).toContain('The owner of the site removed');
  expect((await owner.get('/admin/audit')).data[0].reason).toBe('Lost phone');
});

test('the unlock command lets a locked-out owner back in, while the server runs', async () => {
  const api = await testServer({ ADMIN_EMAILS: email });
  const owner = await api.user(email);
  await addAuthenticator(api, owner);
  await owner.put('/admin/second-factor', { is_required: true });
  await atOnce(10, () => signIn(api, { password: 'wrong' }));
  await expect(unlock(api.services.config, 'nobody@example.com')).rejects.toThrow('No account');

  const printed = await unlock(api.services.config, 'Trader@example.com');
  expect((await owner.get('/auth/me')).status).toBe(401);
  expect((await signIn(api)).data).toMatchObject({ role: 'owner', needs_second_factor: true });
  const link = printed.split('#')[1];
  expect((await api.guest.put('/auth/reset/link', { link, new_password: 'another' })).status).toBe(
    200,
  );
  expect(await api.everything()).toContain('with the command on the server');
});
