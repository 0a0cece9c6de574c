import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { call } from '../../../test/live-site.ts';
import { runServer } from '../../../test/server-process.ts';
import { startStripeStandIn } from '../../../test/stripe-stand-in.ts';
import { startTelegramStandIn } from '../../../test/telegram-stand-in.ts';
import { PASSWORD, testServer } from '../../../test/test-server.ts';

test('the log is JSON on standard error, and holds no password, token, code, key or address', async ({
  onTestFinished,
}) => {
  const stripe = await startStripeStandIn();
  const telegram = await startTelegramStandIn();
  onTestFinished(() => stripe.close());
  onTestFinished(() => telegram.close());
  stripe.state.isDown = true;
  telegram.state.isDown = true;
  const { env, db } = await testServer({ ...stripe.env, ...telegram.env });
  const server = await runServer({ ...env, PORT: '0', REQUEST_LOG: 'on' });
  const { origin } = await server.address();

  const account = { email: 'trader@example.com', password: PASSWORD };
  const post = (path: string, body: object | string, token?: string) =>
    call(origin, path, { body, token });
  await post('/auth/register/request-otp', { ...account, first_name: 'Sample', last_name: 'T' });
  const printedCode = () => /Subject: (\d{6})/.exec(server.printed.stdout)?.[1];
  await expect.poll(printedCode).toBeDefined();
  const otp = String(printedCode());
  await post('/auth/register', { ...account, otp });
  const token: string = (await post('/auth/login', account)).data.access_token;
  await post('/auth/login', JSON.stringify(account).slice(0, -1));
  await call(origin, `/auth/me?token=${token}&otp=${otp}`, { token });
  await post('/payment/create-checkout-session', { plan_id: 'trial' }, token);
  await post('/payment/create-checkout-session', { plan_id: 'monthly' }, token);
  await post('/channel/link', {}, token);
  await sql`drop table throttles`.execute(db);
  await post('/auth/login', account);
  await server.stop('SIGTERM');

  const log = server.printed.stderr;
  const lines = log
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toEqual(
    expect.arrayContaining(
      [
        { route: 'GET /api/auth/me', status: 200, user: expect.any(String) },
        { route: 'POST /api/auth/login', status: 400 },
        { message: 'A call to Stripe failed' },
        { message: 'A call to Telegram failed' },
        { message: 'A request failed', route: 'POST /api/auth/login' },
      ].map((line) => expect.objectContaining({ ...line, time: expect.any(String) })),
    ),
  );
  const { STRIPE_SECRET_KEY, STRIPE_WEBHOOK_SECRET } = stripe.env;
  const { TELEGRAM_BOT_TOKEN, TELEGRAM_WEBHOOK_SECRET } = telegram.env;
  const keys = [
    STRIPE_SECRET_KEY,
    STRIPE_WEBHOOK_SECRET,
    TELEGRAM_BOT_TOKEN,
    TELEGRAM_WEBHOOK_SECRET,
  ];
  for (const secret of [PASSWORD, token, account.email, ...keys]) expect(log).not.toContain(secret);
  expect(log).not.toMatch(new RegExp(`\\b${otp}\\b`));
});

test('unless asked, a request that goes well is not logged, so printed mail is easy to find', async () => {
  const api = await testServer();
  await (await api.member()).me();
  expect(api.logged).toEqual([]);
});
