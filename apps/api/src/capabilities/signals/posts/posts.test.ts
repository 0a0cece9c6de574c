import { expect, onTestFinished, test } from 'vitest';
import { PSEUDO } from '../../../../test/pseudo-language.ts';
import { startTelegramStandIn } from '../../../../test/telegram-stand-in.ts';
import { deskOf } from '../../../../test/test-desk.ts';
import { ADMIN, testServer } from '../../../../test/test-server.ts';
import { DAY, MINUTE, SECOND } from '../../../platform/runtime/time.ts';

async function openDesk() {
  const telegram = await startTelegramStandIn();
  onTestFinished(() => telegram.close());
  const api = await testServer(telegram.env);
  const admin = await api.user(ADMIN);
  const desk = deskOf(api, admin);
  const after = async (milliseconds = 0) => {
    const settle = () => api.jobs.signalPosts.run().then(() => api.jobs.resultPosts.run());
    await settle();
    api.wait(milliseconds);
    await settle();
  };
  return {
    ...desk,
    api,
    admin,
    telegram,
    after,
    statuses: async (id: string) =>
      (await desk.delivery(id)).telegram.map(({ status }: { status: string }) => status),
    decide: (position: number, action: string) =>
      admin.post('/admin/signals/post', { position, action }),
  };
}

test("a signal is posted as plain text with its hash, in the desk's zone, and its results reply to it", async () => {
  const { admin, telegram, publish, result, after, chain, statuses } = await openDesk();
  await admin.put('/admin/signals/settings', { zone: '-03:00' });
  const id = await publish({ note: '<b>Calm</b> *now*', payout: '80' });
  await after(2 * MINUTE);
  await result(id, ['loss', 'win']);
  await result(id, ['tie'], 'Misread');
  await after();

  const hashes = (await chain()).map(({ hash }) => `Record: ${hash.slice(0, 16)}`);
  const about = ['Signal 1: NZD/CHF OTC ▼ DOWN', 'Entry at 06:00:00, 18 May 2026 (UTC-03:00)'];
  expect(telegram.posts.map(({ text }) => text.split('\n'))).toEqual([
    [...about, 'Expiry 1 min · up to 2 gales · payout 80%', '<b>Calm</b> *now*', hashes[0]],
    ['✅ Won at gale 1, after 1 loss', ...about, hashes[1]],
    ['➖ Tied at the first entry', ...about, 'Correction of an earlier result: Misread', hashes[2]],
  ]);
  expect(
    telegram.posts.map((post) => [
      post.parse_mode,
      post.protect_content,
      post.reply_parameters?.message_id,
    ]),
  ).toEqual([
    [undefined, true, undefined],
    [undefined, true, 1],
    [undefined, true, 1],
  ]);
  expect(await statuses(id)).toEqual(['sent', 'sent', 'sent']);
});

test('after a 429 the next to be traded goes first, and one whose time has passed is not posted', async () => {
  const { telegram, publish, result, after, inSeconds, statuses } = await openDesk();
  telegram.state.retryAfter = 20;
  await publish({ entry_at: inSeconds(600) });
  await publish({ entry_at: inSeconds(60) });
  const missed = await publish({ entry_at: inSeconds(10) });
  await after();
  telegram.state.retryAfter = 0;
  await after(19 * SECOND);
  expect([telegram.posts, await statuses(missed)]).toEqual([[], ['late']]);
  await after(SECOND);
  expect(telegram.posts.map(({ text }) => text.slice(0, 8))).toEqual(['Signal 2', 'Signal 1']);

  await after(MINUTE);
  await result(missed, ['win']);
  await after();
  expect(telegram.posts[2]?.text).toContain('did not reach the channel in time');
  expect(await statuses(missed)).toEqual(['late', 'sent']);
});

test('a post with no answer is unknown, and only the operator posts it again, once and in time', async () => {
  const { telegram, publish, after, inSeconds, statuses, decide, delivery } = await openDesk();
  telegram.state.cut = 'sendMessage';
  const ids = [];
  for (const seconds of [600, 601, 60]) ids.push(await publish({ entry_at: inSeconds(seconds) }));
  await after();
  telegram.state.cut = null;
  await after(5 * MINUTE);
  expect((await Promise.all(ids.map(statuses))).flat()).toEqual(['unknown', 'unknown', 'unknown']);
  expect(telegram.posts).toHaveLength(3);
  expect((await delivery(ids[0] ?? '')).telegram[0].error).toMatch(/<token>.*hang up/);

  await Promise.all([decide(1, 'repost'), decide(1, 'repost'), decide(2, 'mark_sent')]);
  expect((await decide(3, 'repost')).status).toBe(409);
  await after();
  expect((await Promise.all(ids.map(statuses))).flat()).toEqual(['sent', 'sent', 'unknown']);
  expect(telegram.posts).toHaveLength(4);
});

test('a post that was refused or never left is tried again, and the desk shows why it waits', async () => {
  const { api, telegram, publish, result, after, inSeconds, delivery, statuses } = await openDesk();
  telegram.state.hasRights = false;
  const id = await publish({ entry_at: inSeconds(60) });
  await after();
  expect((await delivery(id)).telegram).toMatchObject([
    { status: 'queued', error: expect.stringContaining('CHAT_ADMIN_REQUIRED') },
  ]);
  telegram.state.hasRights = true;
  await after(2 * MINUTE - 56 * SECOND);
  expect(await statuses(id)).toEqual(['sent']);

  await telegram.close();
  await after(MINUTE);
  await result(id, ['win']);
  await after();
  expect((await delivery(id)).telegram[1]).toMatchObject({
    status: 'queued',
    error: expect.stringContaining('ECONNREFUSED'),
  });
  await after(DAY);
  expect(await statuses(id)).toEqual(['sent', 'failed']);
  expect(await api.db.selectFrom('outbox').select('id').execute()).toEqual([]);
  expect([api.logged, await api.everything()].join()).not.toContain(
    telegram.env.TELEGRAM_BOT_TOKEN,
  );
});

test('a withdrawal replies to its signal, and one that overtakes its signal keeps both from the channel', async () => {
  const { telegram, publish, withdraw, after, inSeconds, statuses } = await openDesk();
  const posted = await publish({ entry_at: inSeconds(600) });
  await after();
  telegram.state.isDown = true;
  const waiting = await publish({ entry_at: inSeconds(600) });
  await after();
  await withdraw(posted);
  await withdraw(waiting);
  await after();
  telegram.state.isDown = false;
  await after(MINUTE);
  expect([await statuses(posted), await statuses(waiting)]).toEqual([
    ['sent', 'sent'],
    ['skipped', 'skipped'],
  ]);
  expect(telegram.posts).toMatchObject([
    {},
    {
      text: expect.stringMatching(/Withdrawn[^]*News is due/),
      reply_parameters: { message_id: 1 },
    },
  ]);
});

test('two instances post each signal once between them', async () => {
  const { api, telegram, publish, after, inSeconds } = await openDesk();
  const other = await testServer(api.env);
  telegram.state.isDown = true;
  for (let count = 0; count < 6; count += 1) await publish({ entry_at: inSeconds(600) });
  await after();
  telegram.state.isDown = false;
  for (const instance of [api, other]) instance.wait(MINUTE);
  await Promise.all([api.jobs.signalPosts.run(), other.jobs.signalPosts.run()]);
  expect(
    telegram.posts
      .map(({ text }) => text.charAt(7))
      .sort()
      .join(''),
  ).toBe('123456');
});

test("signals and results are posted in the channel's language, whatever the desk's is", async () => {
  const { admin, telegram, publish, result, after } = await openDesk();
  await admin.put('/admin/languages', { offered: ['en'], channel: PSEUDO, written: 'en' });
  const id = await publish({ note: 'Calm' });
  await after(2 * MINUTE);
  await result(id, ['win']);
  await after();

  const [signal = '', outcome = ''] = telegram.posts.map(({ text }) => text);
  expect(signal).toMatch(/^Šîğñàł.* NZD\/CHF OTC .*\nCalm\n/s);
  expect(outcome).toMatch(/^✅ Ŵöñ/);
  expect(signal + outcome).not.toMatch(/Entry|Expiry|Record/);
});
