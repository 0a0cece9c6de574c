import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { callbackify } from 'node:util';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished, test } from 'vitest';
import { runServer } from '../../../test/server-process.ts';
import { ADMIN, atOnce, PASSWORD, testServer } from '../../../test/test-server.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../runtime/time.ts';
import { queueMail } from './outbox.ts';

const email = 'trader@example.com';

async function serverWithSmtp() {
  const relay = {
    isDown: false,
    isStalled: false,
    stalled: 0,
    received: [] as Email[],
    refusal: '',
    refusesAt: 'recipient' as 'recipient' | 'text',
  };
  const refusalOf = (step: typeof relay.refusesAt) => {
    const responseCode = step === relay.refusesAt && Number(relay.refusal.slice(0, 3));
    return responseCode ? Object.assign(new Error(relay.refusal.slice(4)), { responseCode }) : null;
  };
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    onConnect: (_session, done) => done(relay.isDown ? new Error('Try later') : null),
    onAuth: ({ username, password }, _session, done) =>
      password === 'p@ss' ? done(null, { user: username }) : done(new Error('Wrong password')),
    onMailFrom: (_from, _session, done) => (relay.isStalled ? void (relay.stalled += 1) : done()),
    onRcptTo: (_to, _session, done) => done(refusalOf('recipient')),
    onData(stream, _session, done) {
      callbackify(async () => {
        const [raw, refusal] = [await buffer(stream), refusalOf('text')];
        if (refusal) throw refusal;
        relay.received.push(await PostalMime.parse(raw));
      })(done);
    },
  });
  // A client that is killed resets its connection.
  smtp.on('error', () => {});
  await new Promise<void>((listening) => smtp.listen(0, '127.0.0.1', listening));
  onTestFinished(() => new Promise<void>((closed) => smtp.close(closed)));
  const { port } = smtp.server.address() as AddressInfo;
  const api = await testServer({
    SMTP_URL: `smtp://mailer:p%40ss@127.0.0.1:${port}`,
    MAIL_FROM: 'S.O <no-reply@example.com>',
  });
  return {
    api,
    relay,
    queued: () => api.db.selectFrom('outbox').selectAll().execute(),
    signUp: () =>
      api.guest.post('/auth/register/request-otp', {
        email,
        password: PASSWORD,
        first_name: 'Sample',
        last_name: 'Trader',
      }),
  };
}

test('with SMTP, a working code goes out at once, and is neither printed nor saved', async () => {
  const { api, relay, queued, signUp } = await serverWithSmtp();
  await signUp();
  await expect
    .poll(() => relay.received)
    .toMatchObject([
      { from: { name: 'S.O', address: 'no-reply@example.com' }, to: [{ address: email }] },
    ]);
  const otp = relay.received[0]?.subject?.slice(0, 6);
  expect((await api.guest.post('/auth/register', { email, otp })).status).toBe(200);
  expect([await api.mails(), api.printed, await queued()]).toEqual([[], [], []]);
});

test('an SMTP outage fails no request, and the mail goes out once when it ends', async () => {
  const { api, relay, queued, signUp } = await serverWithSmtp();
  relay.isDown = true;
  expect((await signUp()).status).toBe(200);
  await api.jobs.outbox.run();
  expect(await queued()).toMatchObject([
    { attempts: 1, last_error: expect.stringContaining('Try later') },
  ]);

  relay.isDown = false;
  api.wait(5 * SECOND);
  await api.jobs.outbox.run();
  await api.jobs.outbox.run();
  expect(relay.received).toHaveLength(1);
  expect(api.logged.join()).not.toContain(relay.received[0]?.subject);
});

test("an expired code's mail is erased unsent, while a contact message keeps waiting", async () => {
  const { api, relay, queued, signUp } = await serverWithSmtp();
  relay.isDown = true;
  await signUp();
  await api.guest.post('/auth/contact-us', { name: 'Sample Visitor', email, message: 'Hello' });
  await api.jobs.outbox.run();
  relay.isDown = false;
  api.wait(10 * MINUTE);
  await api.jobs.outbox.run();
  expect(relay.received).toMatchObject([{ to: [{ address: 'support@example.com' }] }]);
  expect(await queued()).toEqual([]);
});

test.each([
  ['550 5.1.1 <relay@example.com>: No such user', 0],
  ['553 Mailbox name not allowed', 0],
  ['450 4.2.0 Try again later', 1],
  ['554 5.7.1 Access denied', 1],
  ['550 Relaying denied', 1],
  ['530 Log in first', 1],
])('a recipient refused with "%s" leaves %i mail to try again', async (refusal, left) => {
  const { api, relay, queued, signUp } = await serverWithSmtp();
  relay.refusal = refusal;
  await signUp();
  await api.jobs.outbox.run();
  expect(await queued()).toHaveLength(left);
  expect(api.logged).toEqual([expect.stringContaining(left ? 'tried again' : 'is dropped')]);
});

test.each([
  ['554 5.7.1 Message rejected as spam', 0],
  ['552 5.3.4 Message size exceeds the limit', 0],
  ['550 5.4.5 Daily user sending limit exceeded', 1],
  ['554 Message rejected: Email address is not verified', 1],
  ['554 5.2.252 SendAsDenied', 1],
])('a text refused with "%s" leaves %i mail to try again', async (refusal, left) => {
  const { api, relay, queued, signUp } = await serverWithSmtp();
  Object.assign(relay, { refusal, refusesAt: 'text' });
  await signUp();
  await api.jobs.outbox.run();
  expect(await queued()).toHaveLength(left);
});

test('a reminder that an outage held up is dropped for the member who has renewed', async () => {
  const { api, relay } = await serverWithSmtp();
  const [admin, renewer, other] = [await api.user(ADMIN), await api.member(), await api.member()];
  relay.isDown = true;
  api.wait(7 * DAY);
  await api.jobs.reminders.run();
  await admin.post('/payment/update-package', { email: renewer.email, plan_id: 'monthly' });
  await api.jobs.outbox.run();
  relay.isDown = false;
  api.wait(HOUR);
  await api.jobs.outbox.run();
  expect(relay.received).toMatchObject([{ to: [{ address: other.email }] }]);
});

test('two instances send each mail once between them', async () => {
  const api = await testServer();
  const other = await testServer(api.env);
  await atOnce(8, (index) =>
    queueMail(
      api.db,
      { to: email, language: null, subject: `Mail ${index}`, text: 'Hello' },
      api.services.now(),
    ),
  );
  await Promise.all([api.jobs.outbox.run(), other.jobs.outbox.run()]);
  const subjects = (await api.mails()).map((mail) => mail.subject);
  expect([subjects.length, new Set(subjects).size]).toEqual([8, 8]);
});

test('a receipt and a reminder outlast a long SMTP outage, which the checklist shows without a code', async () => {
  const { api, relay, signUp } = await serverWithSmtp();
  const [admin, user] = [await api.user(ADMIN), await api.user()];
  relay.isDown = true;
  await admin.post('/admin/users/grant', {
    email: user.email,
    days: 1,
    amount: 5,
    reference: 'tx',
  });
  await api.jobs.reminders.run();
  await signUp();
  for (let round = 0; round < 3; round += 1) {
    await api.jobs.outbox.run();
    api.wait(MINUTE);
  }
  const { data } = await admin.get('/admin/checklist');
  expect([data.items[0].status, data.failing_total]).toEqual(['failing', 3]);
  expect(data.failing.map((item: { title: string }) => item.title)).toContain(`Mail to ${email}`);

  relay.isDown = false;
  api.wait(HOUR);
  await api.jobs.outbox.run();
  expect(new Set(relay.received.map((mail) => mail.subject))).toEqual(
    new Set(['Your S.O receipt', 'Your S.O plan ends soon']),
  );
});

test('a server killed halfway through sending a reminder leaves it for the next one', async () => {
  const { api, relay } = await serverWithSmtp();
  // The process has the real clock, by which this member's week is just over.
  api.wait(Date.now() - 7 * DAY - api.services.now());
  await api.member();
  relay.isStalled = true;
  const doomed = await runServer({ ...api.env, PORT: '0' });
  await doomed.address();
  await expect.poll(() => relay.stalled).toBe(1);
  doomed.child.kill('SIGKILL');
  await doomed.exitCode;

  relay.isStalled = false;
  api.wait(Date.now() + 2 * MINUTE - api.services.now());
  await api.jobs.reminders.run();
  await api.jobs.outbox.run();
  expect(relay.received).toMatchObject([{ subject: 'Your S.O plan has ended' }]);
}, 120_000);

test('a code goes ahead of the mail that was waiting', async () => {
  const { api, relay, signUp } = await serverWithSmtp();
  for (const subject of ['One', 'Two'])
    await queueMail(api.db, { to: ADMIN, language: null, subject, text: '' }, api.services.now());
  api.wait(SECOND);
  await signUp();
  await api.jobs.outbox.run();
  expect(relay.received.map(({ to }) => to?.[0]?.address)).toEqual([email, ADMIN, ADMIN]);
});

test('an address that the SMTP server quotes stays out of the log', async () => {
  const { api, relay, signUp } = await serverWithSmtp();
  relay.refusal = `450 <${email}> is busy`;
  await signUp();
  await api.jobs.outbox.run();
  expect(api.logged.join()).toContain('<[address]> is busy');
  expect(api.logged.join()).not.toContain(email);
});
