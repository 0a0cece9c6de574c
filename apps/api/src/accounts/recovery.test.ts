import { expect, test } from 'vitest';
import { cookieOf } from '../../test/second-factor.ts';
import {
  atOnce,
  otherThan,
  PASSWORD,
  statusesOf,
  testServer,
  type TestServer,
} from '../../test/test-server.ts';
import { DAY, HOUR, MINUTE } from '../platform/runtime/time.ts';
import { issuePasswordLink } from './password-links.ts';
import { createUser, findUser } from './users.ts';

const email = 'trader@example.com';
const new_password = 'battery staple';

const signIn = (api: TestServer, password = PASSWORD, browser = {}) =>
  api.guest.post('/auth/login', { email, password }, browser);
const ask = (api: TestServer) =>
  api.guest.post('/auth/auth/request-otp', { email, purpose: 'reset' });
const reset = (api: TestServer, otp: string) =>
  api.guest.put('/auth/reset/password', { email, otp, new_password });
const follow = (api: TestServer, link: string, more = {}) =>
  api.guest.put('/auth/reset/link', { link, new_password, ...more });
const lastLink = async (api: TestServer) =>
  /\/set-password#(\S+)/.exec((await api.mails()).at(-1)?.text ?? '')?.[1] ?? 'no link was mailed';

test("a stranger's guesses lock neither a device that has signed in, nor its address", async () => {
  const api = await testServer();
  await api.user(email);
  const first = await signIn(api);
  expect(first.headers['set-cookie']).toMatch(/Path=\/api\/auth; HttpOnly; SameSite=Strict/);
  await api.clientFor(first.data.access_token).post('/auth/logout');
  const stranger = await api.user();
  const theirs = cookieOf(
    await api.guest.post('/auth/login', { email: stranger.email, password: PASSWORD }),
  );
  await atOnce(10, () => signIn(api, 'wrong', theirs));
  await api.db.updateTable('throttles').set({ hits: 30 }).where('key', 'like', '%-ip:%').execute();

  expect((await signIn(api, PASSWORD, theirs)).status).toBe(429);
  expect((await signIn(api, PASSWORD, cookieOf(first))).status).toBe(200);
  await atOnce(10, () => signIn(api, 'wrong', cookieOf(first)));
  expect((await signIn(api, PASSWORD, cookieOf(first))).status).toBe(429);
});

test('forty people who sign in together from one address all get in', async () => {
  const api = await testServer();
  await api.user(email);
  expect(new Set(statusesOf(await atOnce(40, () => signIn(api))))).toEqual(new Set([200]));
});

test('the link works once while wrong codes lock the address, and its browser stays unlocked', async () => {
  const api = await testServer();
  const user = await api.user(email);
  await ask(api);
  const [code, link] = [await api.lastCode(), await lastLink(api)];
  await atOnce(5, () => reset(api, otherThan(code)));
  expect((await reset(api, code)).body.message).toBe(
    'Too many wrong codes. The link in the mail still works. Please try again in 15 minutes.',
  );
  api.wait(MINUTE);
  expect((await ask(api)).body.message).toContain('wait 14 minutes');
  const later = await lastLink(api);
  expect(await api.everything()).not.toContain(link);

  expect((await api.guest.post('/auth/reset/link', { link })).data).toEqual({
    email,
    is_first: false,
  });
  const replies = await atOnce(2, () => follow(api, link));
  expect(statusesOf(replies)).toEqual([200, 400]);
  expect((await follow(api, link)).code).toBe('already_confirmed');
  expect((await follow(api, later)).code).toBe('link_expired');
  expect((await user.get('/auth/me')).status).toBe(401);
  await atOnce(10, () => signIn(api, 'wrong'));
  const browser = cookieOf(replies.find(({ status }) => status === 200)!);
  expect((await signIn(api, new_password, browser)).status).toBe(200);
});

test("a link lasts an hour, but a stranger who uses up the day's mails leaves one that outlasts the wait", async () => {
  const api = await testServer();
  await api.user(email);
  const links = [];
  for (let sent = 0; sent < 10; sent += 1) {
    await ask(api);
    links.push(await lastLink(api));
    api.wait(MINUTE);
  }
  api.wait(HOUR);
  expect((await follow(api, links[8]!)).code).toBe('link_expired');
  api.wait(22 * HOUR);
  expect((await ask(api)).body.message).toContain('The link in the latest mail still works');
  expect((await follow(api, links[9]!)).status).toBe(200);
});

test('a reset whose reply was lost says so when it is repeated, and sets nothing', async () => {
  const api = await testServer();
  await api.user(email);
  await ask(api);
  const otp = await api.lastCode();
  await reset(api, otp);
  const again = { email, otp, new_password: 'something else' };
  expect((await api.guest.put('/auth/reset/password', again)).body).toEqual({
    success: false,
    code: 'already_confirmed',
    message: 'Already confirmed, sign in with your new password.',
  });
  expect((await signIn(api, new_password)).status).toBe(200);
});

test('changing the password ends the code and the link asked for before it, and is told by mail', async () => {
  const api = await testServer();
  const user = await api.user(email);
  await ask(api);
  const [code, link] = [await api.lastCode(), await lastLink(api)];
  await user.put('/auth/change/password', { old_password: PASSWORD, new_password: 'a third one' });
  expect((await reset(api, code)).code).toBe('otp_expired');
  expect((await follow(api, link)).code).toBe('link_expired');
  expect((await api.mails()).at(-1)).toMatchObject({
    subject: 'Your S.O password was changed',
    text: expect.stringContaining('support@example.com'),
  });
});

async function movedIn() {
  const api = await testServer();
  const now = api.services.now();
  const names = { first_name: 'Listed', last_name: 'Name' };
  const row = await createUser(api.db, { email, password_hash: '', ...names }, now);
  const url = await issuePasswordLink(api.db, { email, publicUrl: '', now, lifetime: 30 * DAY });
  return { api, id: row?.id, link: url.split('#')[1]! };
}

test('a member with no password yet is refused like anyone, and their invitation sets the first', async () => {
  const { api, id, link } = await movedIn();
  expect((await signIn(api)).code).toBe('invalid_credentials');
  api.wait(29 * DAY);
  expect((await api.guest.post('/auth/reset/link', { link })).data.is_first).toBe(true);
  await follow(api, link, { terms_version: 2 });
  expect((await signIn(api, new_password)).data.id).toBe(id);
  expect((await findUser(api.db, email))?.terms_version).toBe(2);
  expect(await api.mails()).toEqual([]);
});

test('or they sign up, into the same account, which ends the invitation', async () => {
  const { api, id, link } = await movedIn();
  await api.guest.post('/auth/register/request-otp', {
    email,
    password: PASSWORD,
    first_name: 'Own',
  });
  expect((await signIn(api)).code).toBe('email_unconfirmed');
  const { data } = await api.guest.post('/auth/register', { email, otp: await api.lastCode() });
  expect(data).toMatchObject({ id, first_name: 'Own', last_name: '' });
  expect((await follow(api, link)).code).toBe('link_expired');
});
