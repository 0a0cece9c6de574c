import { expect, test } from 'vitest';
import { startPushStandIn } from '../../../../test/push-stand-in.ts';
import { deskOf, SIGNAL } from '../../../../test/test-desk.ts';
import { ADMIN, PASSWORD, testServer, type Client } from '../../../../test/test-server.ts';
import { DAY, MINUTE, SECOND } from '../../../platform/runtime/time.ts';
import { isPushEndpoint } from './endpoint.ts';

async function openDesk() {
  const api = await testServer();
  const service = await startPushStandIn(api.services);
  const admin = await api.user(ADMIN);
  return {
    ...deskOf(api, admin),
    api,
    admin,
    service,
    subscribe: async (client: Client, more = {}) => {
      const browser = service.browser();
      const { status } = await client.post('/signals/push', { ...browser.subscription, ...more });
      expect(status).toBe(200);
      return browser;
    },
    after: async (milliseconds = 0) => {
      await api.jobs.pushes.run();
      api.wait(milliseconds);
      await api.jobs.pushes.run();
    },
  };
}

test.each([
  ['https://fcm.googleapis.com/fcm/send/a', true],
  ['https://FCM.googleapis.com:443/wp/a', true],
  ['https://android.googleapis.com/gcm/send/a', true],
  ['https://jmt17.google.com/fcm/send/a', true],
  ['https://updates.push.services.mozilla.com/wpush/v2/a', true],
  ['https://wns2-par02p.notify.windows.com/w/?token=a', true],
  ['https://web.push.apple.com/a', true],
  ['http://fcm.googleapis.com/a', false],
  ['https://fcm.googleapis.com:8443/a', false],
  ['https://fcm.googleapis.com.example/a', false],
  ['https://fcm.googleapis.com@push.example/a', false],
  ['https://user@fcm.googleapis.com/a', false],
  ['https://push.example/.push.apple.com', false],
  ['https://notpush.apple.com/a', false],
  ['https://127.0.0.1/a', false],
  ['fcm.googleapis.com', false],
])('%s may be pushed to: %s', (endpoint, isAllowed) => {
  expect(isPushEndpoint(endpoint)).toBe(isAllowed);
});

test("a push is encrypted, urgent and short-lived, in the member's time, under keys that the server keeps", async () => {
  const { api, subscribe, publish, withdraw, after, inSeconds, delivery } = await openDesk();
  const member = await api.member();
  const { public_key } = (await member.get('/signals/push/key')).data;
  const elsewhere = (await testServer(api.env)).clientFor(member.token);
  expect((await elsewhere.get('/signals/push/key')).data).toEqual({ public_key });

  const browser = await subscribe(member, { time_zone: 'Asia/Dhaka' });
  const id = await publish({ entry_at: inSeconds(60), note: '<b>Calm</b>' });
  await after();
  await withdraw(id);
  await after();
  const about = { title: 'Signal 1: NZD/CHF OTC ▼ DOWN', tag: 'signal-1', url: '/signals' };
  expect(browser.shown).toEqual([
    {
      ...about,
      body: 'Entry at 15:01:00, 18 May 2026 (Asia/Dhaka)\nExpiry 1 min · up to 2 gales · payout 85%\n<b>Calm</b>',
    },
    { ...about, body: 'Withdrawn. Do not trade it.\nNews is due' },
  ]);
  expect(browser.headers[0]).toMatchObject({
    ttl: '90',
    urgency: 'high',
    authorization: expect.stringContaining(`k=${public_key}`),
  });
  expect((await delivery(id)).push).toEqual({ devices: 1, sent: 1 });
});

test('no push goes to someone who has lapsed, is banned, signed out, turned it off or left', async () => {
  const { api, admin, subscribe, publish, after, delivery } = await openDesk();
  const browsers = [await subscribe(await api.member())];
  api.wait(7 * DAY);
  type Member = Awaited<ReturnType<typeof api.member>>;
  const endings = [
    ({ email }: Member) => admin.post('/admin/users/ban', { email, reason: 'Sharing' }),
    (member: Member) => member.post('/auth/logout'),
    (member: Member, endpoint: string) => member.delete('/signals/push', { endpoint }),
    (member: Member) => member.delete('/auth/account', { password: PASSWORD }),
    // Someone else cannot turn it off.
    (_member: Member, endpoint: string) => admin.delete('/signals/push', { endpoint }),
  ];
  for (const end of endings) {
    const member = await api.member();
    const browser = await subscribe(member);
    expect((await end(member, browser.subscription.endpoint)).status).toBe(200);
    browsers.push(browser);
  }
  const id = await publish();
  await after();
  expect(browsers.map(({ headers }) => headers.length)).toEqual([0, 0, 0, 0, 0, 1]);
  expect((await delivery(id)).push).toEqual({ devices: 1, sent: 1 });

  await api.jobs.sweep.run();
  const stored = await api.everything();
  const isKept = browsers.map(({ subscription }) => stored.includes(subscription.endpoint));
  expect(isKept).toEqual([true, false, false, false, false, true]);
});

test('a subscription that is gone is forgotten, and only one that failed is tried again, while it is of use', async () => {
  const { api, subscribe, publish, after, delivery } = await openDesk();
  const member = await api.member();
  const browsers = [];
  for (const status of [201, 410, 503, 429]) {
    browsers.push(Object.assign(await subscribe(member), { status }));
  }
  const id = await publish();
  await after();
  expect((await delivery(id)).push).toEqual({ devices: 4, sent: 1 });
  Object.assign(browsers[2] ?? {}, { status: 201 });
  await after(10 * SECOND);
  Object.assign(browsers[3] ?? {}, { status: 201 });
  await after(20 * SECOND);
  expect(browsers.map(({ shown }) => shown.length)).toEqual([1, 0, 1, 0]);
  expect((await delivery(id)).push).toEqual({ devices: 4, sent: 2 });
  const { push_devices } = (await member.get('/auth/account/export')).body;
  expect(push_devices).toMatchObject(Array(3).fill({ service: 'fcm.googleapis.com' }));
});

test("a list's first signal is pushed at once, and each other shortly before its time unless withdrawn", async () => {
  const { api, admin, subscribe, withdraw, after, inSeconds } = await openDesk();
  const browser = await subscribe(await api.member());
  const signals = [600, 1200, 1260].map((seconds) => ({
    ...SIGNAL,
    id: String(seconds),
    entry_at: inSeconds(seconds),
  }));
  await admin.post('/admin/signals/list', { signals });
  await withdraw('1260');
  await after(18 * MINUTE - 1);
  expect(browser.shown.map(({ tag }) => tag)).toEqual(['signal-1']);
  await after(MINUTE + 1);
  expect(browser.shown.map(({ tag }) => tag)).toEqual(['signal-1', 'signal-2']);
});

test('a subscription with a bad address, key or zone is refused, and a member keeps ten at most', async () => {
  const { api, service, subscribe } = await openDesk();
  const member = await api.member();
  const { subscription } = service.browser();
  const { keys } = subscription;
  for (const [field, bad] of Object.entries({
    endpoint: { endpoint: 'https://push.example/a' },
    'keys.p256dh': { keys: { ...keys, p256dh: `BA${'A'.repeat(85)}` } },
    'keys.auth': { keys: { ...keys, auth: 'short' } },
    time_zone: { time_zone: 'Mars/Olympus' },
  })) {
    const { body } = await member.post('/signals/push', { ...subscription, ...bad });
    expect(Object.keys(body.errors)).toEqual([field]);
  }
  for (let count = 0; count < 11; count += 1) await subscribe(member);
  expect(await api.db.selectFrom('push_subscriptions').select('id').execute()).toHaveLength(10);
});
