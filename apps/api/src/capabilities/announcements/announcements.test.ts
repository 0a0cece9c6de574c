import { expect, test } from 'vitest';
import { ADMIN, atOnce, testServer, type Client } from '../../../test/test-server.ts';
import { DAY, SECOND } from '../../platform/runtime/time.ts';

const NEWS = {
  id: 'one',
  title: 'Holiday',
  message: 'No <b>signals</b> {today}.',
  audience: 'all',
};

async function site() {
  const api = await testServer({ BULK_MAIL_PER_MINUTE: '9999', PUBLIC_URL: 'https://example.com' });
  const lapsed = await api.member('lapsed@example.com');
  api.wait(8 * DAY);
  const active = await api.member('active@example.com');
  const admin = await api.user(ADMIN);
  const send = async () => {
    await api.jobs.announcements.run();
    api.wait(5 * SECOND);
    await api.jobs.bulkMail.run();
    return (await api.mails()).filter(({ subject }) => subject === NEWS.title);
  };
  return { api, admin, active, lapsed, send };
}

const titlesOf = async (client: Client) =>
  (await client.get('/announcements')).data.announcements.map(({ title }: typeof NEWS) => title);

test('each audience sees its own announcements, until dismissed or two weeks old', async () => {
  const { api, admin, active, lapsed } = await site();
  for (const audience of ['all', 'active', 'lapsed']) {
    await admin.post('/admin/announcements', { ...NEWS, id: audience, title: audience, audience });
    api.wait(SECOND);
  }
  expect(await titlesOf(active)).toEqual(['active', 'all']);
  expect(await titlesOf(lapsed)).toEqual(['lapsed', 'all']);
  expect(await titlesOf(await api.member())).toEqual([]);

  await atOnce(2, () => active.post('/announcements/dismiss', { id: 'all' }));
  expect(await titlesOf(active)).toEqual(['active']);
  api.wait(14 * DAY);
  expect(await titlesOf(lapsed)).toEqual([]);
});

test('a repeated announcement mails each person once, over two instances and many batches', async () => {
  const { api, admin, send } = await site();
  const like = await api.db.selectFrom('users').selectAll().executeTakeFirstOrThrow();
  const crowd = Array.from({ length: 450 }, (_, n) => ({
    ...like,
    id: `user-${n}`,
    email: `${n}@example.com`,
    banned_at: n < 10 ? 1 : null,
  }));
  await api.db.insertInto('users').values(crowd).execute();
  await atOnce(2, () => admin.post('/admin/announcements', { ...NEWS, by_mail: true }));
  expect((await admin.post('/admin/announcements', { ...NEWS, title: 'Other' })).status).toBe(409);
  const other = await testServer(api.env);
  await Promise.all([api, other].map(({ jobs }) => jobs.announcements.run()));

  const queued = await api.db
    .selectFrom('outbox')
    .select('about')
    .where('lane', '=', 'bulk')
    .execute();
  expect([queued.length, new Set(queued.map(({ about }) => about)).size]).toEqual([443, 443]);
  expect((await admin.get('/admin/announcements')).data).toMatchObject({
    audiences: { all: 443 },
    announcements: [{ status: 'shown', mail: { queued: 443, waiting: 443, is_queueing: false } }],
  });

  const { data } = await admin.post('/admin/announcements/withdraw', { id: NEWS.id });
  expect(data.announcements).toMatchObject([{ status: 'withdrawn', mail: { queued: 0 } }]);
  expect(await send()).toEqual([]);
});

test("a mail reader's one click unsubscribes, also from a mail that is already waiting", async () => {
  const { api, admin, active, send } = await site();
  const news = { ...NEWS, audience: 'active', by_mail: true };
  await admin.post('/admin/announcements', news);
  const [mail] = await send();
  expect(mail?.text).toContain(NEWS.message);
  const header = mail?.headers.find(({ key }) => key === 'list-unsubscribe')?.value ?? '';
  const url = /<https:\/\/example\.com(.*)>/.exec(header)![1]!;

  const followed = await api.app.inject(url);
  expect(mail?.text).toContain(followed.headers.location);
  expect((await active.get('/announcements')).data.by_mail).toBe(true);

  await admin.post('/admin/announcements', { ...news, id: 'two' });
  await api.jobs.announcements.run();
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  const click = { method: 'POST', url, headers, payload: 'List-Unsubscribe=One-Click' } as const;
  expect((await api.app.inject(click)).statusCode).toBe(200);
  await admin.post('/admin/announcements', { ...news, id: 'three' });
  expect(await send()).toHaveLength(1);
  expect(await titlesOf(active)).toHaveLength(3);

  await active.put('/announcements/mail', { by_mail: true });
  await admin.post('/admin/announcements', { ...news, id: 'four' });
  expect(await send()).toHaveLength(2);
  expect((await api.app.inject({ ...click, url: `${url}x` })).statusCode).toBe(404);
});
