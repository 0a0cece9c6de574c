import { expect, test } from 'vitest';
import { atOnce, PASSWORD, testServer, type TestServer } from '../../test/test-server.ts';

const email = 'trader@example.com';
const new_password = 'battery staple';

const signIn = (api: TestServer, password: string) =>
  api.guest.post('/auth/login', { email, password });
const reset = (api: TestServer, otp: string) =>
  api.guest.put('/auth/reset/password', { email, otp, new_password });
const startSignUp = (api: TestServer) =>
  api.guest.post('/auth/register/request-otp', {
    email,
    password: PASSWORD,
    first_name: 'Sample',
    last_name: 'Trader',
  });

test('a reset sets the password, signs out everywhere and lifts a sign-in lock', async () => {
  const api = await testServer();
  const user = await api.user(email);
  await atOnce(10, () => signIn(api, 'wrong'));
  await api.guest.post('/auth/auth/request-otp', { email });
  const code = await api.lastCode();

  expect((await reset(api, code)).body.message).toBe('Password changed successfully!');
  expect((await reset(api, code)).status).toBe(400);
  expect((await user.get('/auth/me')).status).toBe(401);
  expect((await signIn(api, PASSWORD)).status).toBe(401);
  expect((await signIn(api, new_password)).status).toBe(200);
});

test('an unknown address gets the same 200 as a known one, and no mail', async () => {
  const api = await testServer();
  await api.user(email);
  const known = await api.guest.post('/auth/auth/request-otp', { email, purpose: 'reset' });
  const unknown = await api.guest.post('/auth/auth/request-otp', {
    email: 'nobody@example.com',
    purpose: 'reset',
  });
  expect(unknown).toMatchObject({ status: 200, body: known.body });
  expect(await api.mails()).toMatchObject([{ to: [{ address: email }] }]);
});

test('a code serves one purpose, and one address', async () => {
  const api = await testServer();
  await startSignUp(api);
  expect((await reset(api, await api.lastCode())).status).toBe(400);

  await api.guest.post('/auth/auth/request-otp', { email, purpose: 'reset' });
  const otp = await api.lastCode();
  expect((await api.guest.post('/auth/register', { email, otp })).status).toBe(400);
  const other = await api.user();
  expect(
    (await api.guest.put('/auth/reset/password', { email: other.email, otp, new_password })).status,
  ).toBe(400);
});

test('forgot password confirms an unconfirmed account, with the new password only', async () => {
  const api = await testServer();
  await startSignUp(api);
  const signUpCode = await api.lastCode();
  await api.guest.post('/auth/auth/request-otp', { email, purpose: 'reset' });
  expect((await reset(api, await api.lastCode())).status).toBe(200);

  expect((await api.guest.post('/auth/register', { email, otp: signUpCode })).status).toBe(400);
  expect((await signIn(api, PASSWORD)).status).toBe(401);
  expect((await signIn(api, new_password)).data).toMatchObject({ last_name: 'Trader' });
});

test('a password change signs out everywhere else', async () => {
  const api = await testServer();
  const laptop = await api.user(email);
  const phone = api.clientFor((await signIn(api, PASSWORD)).data.access_token);
  const bystander = await api.user();

  expect(
    (await laptop.put('/auth/change/password', { old_password: PASSWORD, new_password })).status,
  ).toBe(200);
  expect((await laptop.get('/auth/me')).status).toBe(200);
  expect((await bystander.get('/auth/me')).status).toBe(200);
  expect((await phone.get('/auth/me')).status).toBe(401);
  expect((await signIn(api, new_password)).status).toBe(200);
});

test('a wrong current password is a 400, which signs nobody out, and cannot be guessed for ever', async () => {
  const api = await testServer();
  const user = await api.user(email);
  const guess = () => user.put('/auth/change/password', { old_password: 'wrong', new_password });
  for (const reply of await atOnce(10, guess))
    expect(reply).toMatchObject({ status: 400, code: 'wrong_password' });
  expect((await guess()).status).toBe(429);
  expect((await signIn(api, PASSWORD)).status).toBe(200);
});

test('one network address can have sixty passwords hashed in an hour, refused or not', async () => {
  const api = await testServer();
  await api.db
    .insertInto('throttles')
    .values({ key: 'new-password-ip:127.0.0.1', hits: 59, resets_at: api.services.now() + 1000 })
    .execute();
  const reset = () =>
    api.guest.put('/auth/reset/password', {
      email: 'nobody@example.com',
      otp: '123456',
      new_password: PASSWORD,
    });
  expect([(await reset()).code, (await reset()).code]).toEqual(['otp_expired', 'rate_limited']);
});
