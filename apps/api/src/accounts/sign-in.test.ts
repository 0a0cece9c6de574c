import { expect, test } from 'vitest';
import {
  ADMIN,
  atOnce,
  PASSWORD,
  statusesOf,
  testServer,
  type TestServer,
} from '../../test/test-server.ts';
import { DAY, MINUTE } from '../platform/runtime/time.ts';
import { findByPassword, hashPassword } from './passwords.ts';

const signIn = (api: TestServer, email: string, password = PASSWORD, more = {}) =>
  api.guest.post('/auth/login', { email, password }, more);

test('an unknown address gets the same reply as a wrong password', async () => {
  const api = await testServer();
  const { email } = await api.user();
  const wrong = await signIn(api, email, 'wrong');
  expect(wrong).toMatchObject({ status: 401, code: 'invalid_credentials' });
  expect(await signIn(api, 'nobody@example.com')).toMatchObject({ status: 401, body: wrong.body });
});

test('a password matches however its accents were typed, but not with its spaces trimmed', async () => {
  const account = { password_hash: await hashPassword('caf\u00e9 noir ') };
  expect(await findByPassword([account], 'cafe\u0301 noir ')).toBe(account);
  expect(await findByPassword([account], 'caf\u00e9 noir')).toBeUndefined();
});

test('a token lasts 30 days from its last use', async () => {
  const api = await testServer();
  const user = await api.user();
  for (let month = 0; month < 2; month += 1) {
    api.wait(30 * DAY - 1);
    expect((await user.get('/auth/me')).status).toBe(200);
  }
  api.wait(30 * DAY);
  expect((await user.get('/auth/me')).status).toBe(401);
  expect((await api.clientFor('made-up').get('/auth/me')).status).toBe(401);
});

test('a token that is always in use still ends after a year', async () => {
  const api = await testServer();
  const user = await api.user();
  await api.db.updateTable('tokens').set({ created_at: null }).execute();
  for (let days = 28; days < 365; days += 28) {
    api.wait(28 * DAY);
    expect((await user.get('/auth/me')).status).toBe(200);
  }
  api.wait(DAY);
  expect((await user.get('/auth/me')).status).toBe(401);
});

test('signing out ends that token and no other', async () => {
  const api = await testServer();
  const laptop = await api.user();
  const phone = api.clientFor((await signIn(api, laptop.email)).data.access_token);
  expect((await laptop.post('/auth/logout')).status).toBe(200);
  expect((await laptop.get('/auth/me')).status).toBe(401);
  expect((await phone.get('/auth/me')).status).toBe(200);
});

test('only an address in ADMIN_EMAILS is an admin, and by default nobody is', async () => {
  const api = await testServer({ ADMIN_EMAILS: ' other@example.com, Admin@Example.com ' });
  expect((await (await api.user(ADMIN)).me()).is_admin).toBe(true);
  expect((await (await api.user()).me()).is_admin).toBe(false);
  const unset = await testServer({ ADMIN_EMAILS: undefined });
  expect((await (await unset.user(ADMIN)).me()).is_admin).toBe(false);
});

test('ten wrong passwords lock an account for 15 minutes, across instances', async () => {
  const api = await testServer();
  const other = await testServer(api.env);
  const { email } = await api.user();
  const replies = await atOnce(12, (index) => signIn(index % 2 ? api : other, email, 'wrong'));
  expect(statusesOf(replies)).toEqual([...Array(10).fill(401), 429, 429]);
  expect(await signIn(api, email)).toMatchObject({
    status: 429,
    headers: { 'retry-after': '900' },
  });
  api.wait(15 * MINUTE);
  expect((await signIn(api, email)).status).toBe(200);
});

test('right passwords never count towards the lock', async () => {
  const api = await testServer();
  const { email } = await api.user();
  for (let count = 0; count < 12; count += 1) expect((await signIn(api, email)).status).toBe(200);
});

test.each([
  ['is limited, whatever it claims to forward', {}, (n: number) => `192.0.2.${n}`, 429],
  ['is not limited with IP_RATE_LIMIT=off', { IP_RATE_LIMIT: 'off' }, () => '192.0.2.1', 401],
  [
    "is the proxy's word with TRUST_PROXY",
    { TRUST_PROXY: 'on' },
    (n: number) => `192.0.2.${n}`,
    401,
  ],
  [
    'cannot be forged past the proxy',
    { TRUST_PROXY: 'on' },
    (n: number) => `192.0.2.${n}, 198.51.100.1`,
    429,
  ],
])('a network address %s', async (_name, settings, forwarded, status) => {
  const api = await testServer(settings);
  const guess = (n: number) =>
    signIn(api, `${n}@example.com`, 'wrong', { headers: { 'x-forwarded-for': forwarded(n) } });
  await atOnce(30, guess);
  expect((await guess(30)).status).toBe(status);
});
