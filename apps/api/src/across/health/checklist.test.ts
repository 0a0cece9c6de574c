import type { AddressInfo } from 'node:net';
import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished, test } from 'vitest';
import { startStripeStandIn } from '../../../test/stripe-stand-in.ts';
import { ADMIN, PASSWORD, testServer, type Client } from '../../../test/test-server.ts';
import { queueMail } from '../../platform/outbox/outbox.ts';
import { mayTravelInClear } from '../../platform/outbox/smtp-security.ts';
import { DAY, MINUTE } from '../../platform/runtime/time.ts';

const lineOf = async (owner: Client, id: string) =>
  (await owner.get('/admin/checklist')).data.items.find((item: { id: string }) => item.id === id);

async function postOffice() {
  const relay = { takesLogin: true, refusal: 0, received: [] as string[] };
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    onAuth: (_login, _session, done) =>
      relay.takesLogin ? done(null, { user: 'mailer' }) : done(new Error('Wrong password')),
    onRcptTo: (_to, _session, done) =>
      done(relay.refusal ? Object.assign(new Error('No'), { responseCode: relay.refusal }) : null),
    onData(stream, { envelope }, done) {
      relay.received.push(...envelope.rcptTo.map(({ address }) => address));
      stream.resume().on('end', done);
    },
  });
  await new Promise<void>((listening) => smtp.listen(0, '127.0.0.1', listening));
  onTestFinished(() => new Promise<void>((closed) => smtp.close(closed)));
  const { port } = smtp.server.address() as AddressInfo;
  const api = await testServer({
    SMTP_URL: `smtp://mailer:secret@127.0.0.1:${port}`,
    MAIL_FROM: 'no-reply@example.com',
  });
  const owner = await api.user(ADMIN);
  const send = async (to: string, expiresAt?: number) => {
    await queueMail(
      api.db,
      { to, language: null, subject: 'Hello', text: 'Hi' },
      api.services.now(),
      expiresAt,
    );
    await api.jobs.outbox.run();
  };
  return { api, owner, relay, send, unsent: async () => (await owner.get('/admin/mail')).data };
}

test('a Stripe key that Stripe refuses is failing, and a new key does not inherit that', async () => {
  const stripe = await startStripeStandIn();
  onTestFinished(() => stripe.close());
  const wrong = await testServer({ ...stripe.env, STRIPE_SECRET_KEY: 'sk_test_wrong' });
  const owner = await wrong.user(ADMIN);
  expect(await lineOf(owner, 'stripe')).toMatchObject({ status: 'failing', is_testable: true });

  const right = (await testServer({ ...wrong.env, ...stripe.env })).clientFor(owner.token);
  expect(await lineOf(right, 'stripe')).toMatchObject({ status: 'done' });
  stripe.state.isDown = true;
  await right.post('/payment/create-checkout-session', { plan_id: 'monthly' });
  stripe.state.isDown = false;
  expect(await lineOf(right, 'stripe')).toMatchObject({ status: 'failing' });
  expect((await right.post('/admin/checklist/test', { id: 'stripe' })).data.is_passed).toBe(true);
  expect(await lineOf(right, 'stripe')).toMatchObject({ status: 'done' });
});

test('mail is untested until it has answered, and then stands as it last answered', async () => {
  const { owner, relay, send } = await postOffice();
  const status = async () => (await lineOf(owner, 'mail')).status;
  const tryIt = async () => (await owner.post('/admin/checklist/test', { id: 'mail' })).body;
  expect(await status()).toBe('untested');
  relay.takesLogin = false;
  expect((await tryIt()).message).toContain('Wrong password');
  expect(await status()).toBe('failing');

  relay.takesLogin = true;
  expect([(await tryIt()).data.is_passed, relay.received]).toEqual([true, [ADMIN]]);
  relay.refusal = 550;
  await send('mistyped@example.com');
  expect(await status()).toBe('done');
});

test('mail that is refused for good is no longer tried, and can be seen, retried or dropped', async () => {
  const { api, owner, relay, send, unsent } = await postOffice();
  relay.refusal = 550;
  await send('code@example.com', api.services.now() + 10 * MINUTE);
  api.wait(1);
  await send('receipt@example.com');
  relay.refusal = 0;
  api.wait(DAY);
  await api.jobs.outbox.run();
  const [receipt, code] = await unsent();
  expect([receipt, code, relay.received]).toMatchObject([
    { to: 'receipt@example.com', subject: 'Hello', next_try_at: null, can_retry: true },
    { to: 'code@example.com', subject: null, can_retry: false },
    [],
  ]);

  expect((await owner.post('/admin/mail/retry', { id: code.id })).status).toBe(422);
  await owner.delete('/admin/mail', { id: code.id });
  await owner.post('/admin/mail/retry', { id: receipt.id });
  expect((await owner.post('/admin/mail/retry', { id: receipt.id })).status).toBe(404);
  await api.jobs.outbox.run();
  expect([await unsent(), relay.received]).toEqual([[], ['receipt@example.com']]);
});

test('mail that keeps failing is given up after three days, and goes with its account', async () => {
  const { api, relay, send, unsent } = await postOffice();
  const member = await api.user();
  relay.refusal = 450;
  await send(member.email);
  for (let day = 0; day < 4; day += 1) {
    expect(await unsent()).toMatchObject([{ next_try_at: expect.any(String) }]);
    api.wait(DAY);
    await api.jobs.outbox.run();
  }
  expect(await unsent()).toMatchObject([{ attempts: 5, next_try_at: null }]);
  await member.delete('/auth/account', { password: PASSWORD });
  expect(await api.everything()).not.toContain(member.email);
});

test.each([
  ['smtp://user:password@mail.example.com:587', true],
  ['smtp://user:password@mail.example.com?requireTLS=false', true],
  ['smtp://127.0.0.1.example.com', true],
  ['smtp://user:password@mail.example.com:587?requireTLS=true', false],
  ['smtps://user:password@mail.example.com', false],
  ['smtp://user:password@LOCALHOST:25', false],
  ['smtp://[::1]:25', false],
])('whether %s may travel in clear is %s', (SMTP_URL, isInClear) => {
  expect(mayTravelInClear({ SMTP_URL })).toBe(isInClear);
});

test('SMTP without TLS is warned of in the log and on the checklist, without its password', async () => {
  // No mail is sent, so the host is never asked for.
  const SMTP_URL = 'smtp://user:hunter2@mail.invalid';
  const api = await testServer({ SMTP_URL, MAIL_FROM: 'no-reply@example.com' });
  const line = await lineOf(await api.user(ADMIN), 'mail');
  expect(line).toMatchObject({ status: 'warning', detail: expect.stringContaining('requireTLS') });
  expect(api.logged).toEqual([expect.stringContaining('does not require TLS')]);
  expect(api.logged.join() + line.detail).not.toContain('hunter2');
});

test('plans and tutorials are steps, and PostgreSQL is left its own backups', async () => {
  const api = await testServer();
  const owner = await api.user(ADMIN);
  const statuses = async () => [
    (await lineOf(owner, 'plans')).status,
    (await lineOf(owner, 'tutorials')).status,
  ];
  expect(await statuses()).toEqual(['unset', 'unset']);
  const [, monthly] = (await owner.get('/admin/plans')).data;
  await owner.put('/admin/plans', { ...monthly, price: '59' });
  const [section] = (await owner.post('/admin/tutorials/sections', { title: 'Start' })).data;
  const lecture = { section_id: section.id, title: 'Tour', link: '/a.mp4', duration: '4:05' };
  await owner.post('/admin/tutorials/lectures', lecture);
  expect(await statuses()).toEqual(['done', 'done']);
  expect((await lineOf(owner, 'backups')).status).toBe(
    api.services.config.DATABASE_URL ? 'external' : 'unset',
  );
});
