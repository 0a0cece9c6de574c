import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { callbackify } from 'node:util';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished, test } from 'vitest';
import { atOnce, PASSWORD, testServer } from '../../test/test-server.ts';
import { MINUTE, SECOND } from '../time.ts';
import { queueMail } from './outbox.ts';

const email = 'trader@example.com';

async function serverWithSmtp() {
  const relay = { isDown: false, received: [] as Email[] };
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    onConnect: (_session, done) => done(relay.isDown ? new Error('Try later') : null),
    onAuth: ({ username, password }, _session, done) =>
      password === 'p@ss' ? done(null, { user: username }) : done(new Error('Wrong password')),
    onData(stream, _session, done) {
      callbackify(async () => {
        relay.received.push(await PostalMime.parse(await buffer(stream)));
      })(done);
    },
  });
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

test('two instances send each mail once between them', async () => {
  const api = await testServer();
  const other = await testServer(api.env);
  await atOnce(8, (index) =>
    queueMail(api.db, { to: email, subject: `Mail ${index}`, text: 'Hello' }, api.services.now()),
  );
  await Promise.all([api.jobs.outbox.run(), other.jobs.outbox.run()]);
  const subjects = (await api.mails()).map((mail) => mail.subject);
  expect([subjects.length, new Set(subjects).size]).toEqual([8, 8]);
});
