import { describe, expect, test } from 'vitest';
import {
  atOnce,
  otherThan,
  PASSWORD,
  statusesOf,
  testServer,
  type TestServer,
} from '../../test/test-server.ts';
import { DAY, MINUTE, SECOND } from '../platform/runtime/time.ts';
import { signUpRequest } from './schemas.ts';

const email = 'trader@example.com';
const DETAILS = { email, password: PASSWORD, first_name: 'Sample', last_name: 'Trader' };

const start = (api: TestServer, more = {}) =>
  api.guest.post('/auth/register/request-otp', { ...DETAILS, ...more });
const verify = (api: TestServer, otp: string, more = {}) =>
  api.guest.post('/auth/register', { email, otp, ...more });
const resend = (api: TestServer, more = {}) =>
  api.guest.post('/auth/auth/request-otp', { email, ...more });
const signIn = (api: TestServer, password = PASSWORD) =>
  api.guest.post('/auth/login', { email, password });

async function twoAttempts(api: TestServer) {
  const first = { id: (await start(api)).data.attempt_id, code: await api.lastCode() };
  api.wait(MINUTE);
  const reply = await start(api, { password: 'a stranger', first_name: 'Stranger' });
  return { first, second: { id: reply.data.attempt_id, code: await api.lastCode() } };
}

test('a trader signs up, confirms with the mailed code and signs in, however they type it', async () => {
  const api = await testServer();
  const started = await start(api, { email: '  Trader@Example.COM ' });
  const code = await api.lastCode();
  expect(started.body).toEqual({
    success: true,
    message: expect.any(String),
    data: { attempt_id: expect.any(String) },
  });
  expect((await api.mails())[0]).toMatchObject({
    to: [{ address: email }],
    subject: `${code} is your S.O sign-up code`,
  });
  expect(api.printed.join()).toContain(code);

  expect(
    (await verify(api, `${code.slice(0, 3)} ${code.slice(3)}`, { email: 'TRADER@example.com' }))
      .status,
  ).toBe(200);
  expect((await signIn(api)).data).toMatchObject({
    id: expect.any(String),
    email,
    first_name: 'Sample',
    last_name: 'Trader',
    language: null,
    is_admin: false,
    is_active_plan: false,
    active_plan: null,
    validity: 0,
    expires_at: null,
    trial_used: false,
    plan_notice: null,
    is_banned: false,
    ban_reason: null,
    channel: 'off',
    access_token: expect.stringMatching(/^[\w-]{43}$/),
  });
  expect(api.logged).toEqual([]);
});

test('a registered address is a 400 that says so, and gets no mail', async () => {
  const api = await testServer();
  await api.user(email);
  expect(await start(api)).toMatchObject({
    status: 400,
    body: { code: 'email_registered', message: expect.stringContaining('already registered') },
  });
  expect(await api.mails()).toEqual([]);
});

test('an unconfirmed attempt is a 403 with its id, but only for its own password', async () => {
  const api = await testServer();
  const { first, second } = await twoAttempts(api);
  expect(await signIn(api)).toMatchObject({
    status: 403,
    code: 'email_unconfirmed',
    data: { attempt_id: first.id },
  });
  expect((await signIn(api, 'a stranger')).data).toEqual({ attempt_id: second.id });
  expect((await signIn(api, 'neither')).status).toBe(401);
});

test('confirming signs in, and a repeat or a resend after a lost reply says to sign in', async () => {
  const api = await testServer();
  const { attempt_id } = (await start(api, { last_name: undefined, terms_version: 1 })).data;
  const code = await api.lastCode();
  const persian = code.replace(/\d/g, (digit) => '۰۱۲۳۴۵۶۷۸۹'.charAt(Number(digit)));
  const { data } = await verify(api, persian, { attempt_id });
  expect((await api.clientFor(data.access_token).get('/auth/account/export')).body).toMatchObject({
    account: { email, last_name: '', terms_version: 1 },
    terms_accepted_at: '2026-05-18T09:00:00.000Z',
  });

  api.wait(MINUTE);
  for (const reply of [
    await verify(api, code, { attempt_id }),
    await resend(api, { attempt_id }),
  ]) {
    expect(reply.body).toEqual({
      success: false,
      code: 'already_confirmed',
      message: 'Already confirmed, sign in with your password.',
    });
  }
  expect(await api.mails()).toHaveLength(1);
  await resend(api);
  expect((await api.mails()).at(-1)?.subject).toContain('reset code');
});

test('after five wrong codes a resend states the wait, and no code runs out during it', async () => {
  const api = await testServer();
  await start(api);
  const wrong = otherThan(await api.lastCode());
  await atOnce(5, () => verify(api, wrong));
  api.wait(MINUTE);
  expect((await resend(api)).body.message).toBe(
    'Too many wrong codes. Please try again in 14 minutes.',
  );
  api.wait(5 * MINUTE);
  expect((await resend(api)).data).toEqual({ wait_seconds: 540 });
  expect((await api.mails()).at(-1)?.text).toContain('wait 9 minutes');
  api.wait(18 * MINUTE);
  expect((await verify(api, await api.lastCode())).status).toBe(200);
});

test('an address that no mail can reach is refused, but an account that has one signs in', async () => {
  const api = await testServer();
  const isTaken = (typed: string) => signUpRequest.safeParse({ ...DETAILS, email: typed }).success;
  const bad = ['lea.@example.com', '.lea@example.com', 'l..ea@example.com', 'lea@example.c'];
  expect(bad.filter(isTaken)).toEqual([]);
  const good = ["o'neil+1@mail.example.co.uk", 'a.b_c@example.xn--p1ai'];
  expect(good.filter(isTaken)).toEqual(good);
  const old = await api.user('lea.@example.com');
  expect((await api.guest.post('/auth/login', { ...DETAILS, email: old.email })).status).toBe(200);
});

describe('a code belongs to its attempt', () => {
  test('a second sign-up never changes the password that the first code confirms', async () => {
    const api = await testServer();
    const { first, second } = await twoAttempts(api);
    expect((await verify(api, first.code)).status).toBe(200);
    expect((await verify(api, second.code)).status).toBe(400);
    expect((await signIn(api)).data.first_name).toBe('Sample');
    expect((await signIn(api, 'a stranger')).status).toBe(401);
  });

  test("with attempt_id, another attempt's code is wrong", async () => {
    const api = await testServer();
    const { first, second } = await twoAttempts(api);
    expect((await verify(api, second.code, { attempt_id: first.id })).code).toBe('otp_invalid');
    expect((await verify(api, first.code, { attempt_id: first.id })).status).toBe(200);
  });

  test.each([
    ['the named attempt', true, PASSWORD],
    ['the newest when none is named', false, 'a stranger'],
  ])('a resend replaces the code of %s', async (_name, isNamed, password) => {
    const api = await testServer();
    const { first, second } = await twoAttempts(api);
    api.wait(MINUTE);
    await resend(api, isNamed ? { attempt_id: first.id } : {});
    expect((await verify(api, (isNamed ? first : second).code)).status).toBe(400);
    expect((await verify(api, await api.lastCode())).status).toBe(200);
    expect((await signIn(api, password)).status).toBe(200);
  });

  test("a resend for an unknown attempt never sends someone else's code", async () => {
    const api = await testServer();
    await start(api);
    api.wait(MINUTE);
    expect((await resend(api, { attempt_id: 'unknown' })).status).toBe(200);
    expect(await api.mails()).toHaveLength(1);
  });
});

describe('a code', () => {
  test('works once, also when it is sent five times at once', async () => {
    const api = await testServer();
    await start(api);
    const code = await api.lastCode();
    expect(statusesOf(await atOnce(5, () => verify(api, code)))).toEqual([200, 400, 400, 400, 400]);
  });

  test('says "OTP expired" after ten minutes, and only then', async () => {
    const api = await testServer();
    await start(api);
    const code = await api.lastCode();
    api.wait(10 * MINUTE - 1);
    expect((await verify(api, otherThan(code))).body.message).not.toContain('OTP expired');
    api.wait(1);
    expect(await verify(api, code)).toMatchObject({
      status: 400,
      body: { code: 'otp_expired', message: expect.stringContaining('OTP expired') },
    });
  });

  test('can be guessed at five times in 15 minutes, in parallel or after a resend', async () => {
    const api = await testServer();
    await start(api);
    const wrong = otherThan(await api.lastCode());
    expect(statusesOf(await atOnce(8, () => verify(api, wrong)))).toEqual([
      400, 400, 400, 400, 400, 429, 429, 429,
    ]);

    api.wait(10 * MINUTE);
    await resend(api);
    const code = await api.lastCode();
    expect(await verify(api, code)).toMatchObject({
      status: 429,
      headers: { 'retry-after': '300' },
    });
    api.wait(5 * MINUTE);
    expect((await verify(api, code)).status).toBe(200);
  });

  test('is dead after five wrong tries, even when they straddle two windows', async () => {
    const api = await testServer();
    await verify(api, '000000');
    api.wait(14 * MINUTE);
    await start(api);
    const code = await api.lastCode();
    await atOnce(3, () => verify(api, otherThan(code)));
    api.wait(MINUTE);
    await atOnce(2, () => verify(api, otherThan(code)));
    expect((await verify(api, code)).code).toBe('otp_expired');
  });

  test('is mailed once a minute, and ten times a day', async () => {
    const api = await testServer();
    expect(statusesOf(await atOnce(3, () => start(api)))).toEqual([200, 429, 429]);
    expect(await api.db.selectFrom('sign_up_attempts').select('id').execute()).toHaveLength(1);
    api.wait(59 * SECOND);
    expect(await resend(api)).toMatchObject({ status: 429, headers: { 'retry-after': '1' } });
    for (let sent = 1; sent < 10; sent += 1) {
      api.wait(MINUTE);
      expect((await resend(api)).status).toBe(200);
    }
    api.wait(MINUTE);
    expect((await resend(api)).body.message).toBe(
      'Too many codes were requested. Please try again in 24 hours.',
    );
    expect((await resend(api, { purpose: 'reset' })).status).toBe(200);
    api.wait(DAY);
    expect((await resend(api)).status).toBe(200);
  });

  test('is nowhere in the database once it is sent, and neither is a password or token', async () => {
    const api = await testServer();
    await start(api);
    const code = await api.lastCode();
    expect(await api.everything()).not.toMatch(new RegExp(`\\b${code}\\b`));
    await verify(api, code);
    const { access_token } = (await signIn(api)).data;
    const stored = await api.everything();
    expect(stored).toContain('$argon2id$v=19$m=19456,t=2,p=1$');
    expect(stored).not.toContain(PASSWORD);
    expect(stored).not.toContain(access_token);
  });
});

describe('a first name', () => {
  const check = (first_name: string) => signUpRequest.safeParse({ ...DETAILS, first_name });

  test.each([
    'José',
    'Anne-Marie',
    "D'Arcy",
    'D’Arcy',
    'Mary Jane',
    '李明',
    'प्रिया',
    'علی\u200cرضا',
    'Ọlá',
    'Md. Rafi',
    'J.',
    "Syafi'",
    "'t Hooft",
    'ジョン・スミス',
  ])('may be %s', (name) => expect(check(name).data?.first_name).toBe(name.normalize()));

  test('is stored in one spelling', () => {
    expect(check(' Jose\u0301\u00a0 Luis ').data?.first_name).toBe('Jos\u00e9 Luis');
  });

  test.each(['R2D2', '<b>', 'Ann-', "'Ann", 'Ann_Marie', 'Ann\nMarie', '😀', '\u0301'])(
    'may not be %j',
    (name) => {
      expect(check(name).error?.issues[0]?.message).toBe('First Name must contain only letters.');
    },
  );
});

test('an empty sign-up names each missing field, and a short password its minimum', async () => {
  const api = await testServer();
  expect((await api.guest.post('/auth/register/request-otp', {})).body.errors).toEqual({
    first_name: 'First Name is required.',
    email: 'Email is required.',
    password: 'Password is required.',
  });
  expect(await start(api, { password: '12345' })).toMatchObject({
    status: 422,
    body: { errors: { password: 'Password must be at least 6 characters.' } },
  });
  expect((await start(api, { password: 'x'.repeat(128) })).status).toBe(200);
});
