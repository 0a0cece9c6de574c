import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { deskOf, listenTo } from '../../../../test/test-desk.ts';
import { ADMIN, PASSWORD, testServer } from '../../../../test/test-server.ts';
import { DAY, MINUTE } from '../../../platform/runtime/time.ts';
import { hearInstances } from './instances.ts';

/** Serving, but with no schedule, so that only an event can have moved a stream. */
async function openDesk(settings = {}) {
  const api = await testServer(settings);
  const url = await api.app.listen({ host: '127.0.0.1', port: 0 });
  const admin = await api.user(ADMIN);
  return { api, url, admin, ...deskOf(api, admin) };
}

test("each event reaches an open stream at once, uncompressed, with its position and the server's time", async () => {
  const origin = 'https://app.example.com';
  const { api, url, publish, result } = await openDesk({ CORS_ORIGINS: origin });
  await publish();
  const stream = await listenTo(url, (await api.member()).token, {
    origin,
    'accept-encoding': 'gzip',
  });
  expect(stream.headers).toMatchObject({
    'content-type': 'text/event-stream; charset=utf-8',
    'x-accel-buffering': 'no',
    'access-control-allow-origin': origin,
  });
  expect(stream.headers).not.toHaveProperty('content-encoding');

  const note = 'One\n\nid: 99\ndata: <b>two</b>';
  const id = await publish({ note });
  await expect
    .poll(() => stream.events)
    .toMatchObject([{ id: 2, type: 'published', signal: { id, note } }]);
  api.wait(MINUTE);
  await result(id, ['win']);
  await api.jobs.streamChecks.run();
  await expect.poll(() => stream.events[1]).toMatchObject({ id: 3, signal: { attempts: ['win'] } });
  await expect
    .poll(() => stream.comments)
    .toEqual(['now 2026-05-18T09:00:00.000Z', 'now 2026-05-18T09:01:00.000Z']);
});

test('a stream resumes after its last event, misses and repeats none, and is reset if it cannot', async () => {
  const { api, url, publish, withdraw, inSeconds } = await openDesk();
  const { token } = await api.member();
  await publish();
  await withdraw(await publish({ entry_at: inSeconds(60) }));
  const [stream] = await Promise.all([
    listenTo(url, token, { 'last-event-id': '1' }),
    publish(),
    publish(),
  ]);
  await expect.poll(() => stream.events.map(({ id }) => id)).toEqual([2, 3, 4, 5]);
  // A signal that was withdrawn meanwhile is never shown as if it stood.
  expect(stream.events[0]).toMatchObject({ type: 'published', signal: { withdrawal: {} } });

  for (const lastSeen of ['6', 'nonsense']) {
    const lost = await listenTo(url, token, { 'last-event-id': lastSeen });
    await expect.poll(() => lost.events).toEqual([{ id: 5, name: 'reset' }]);
    lost.close();
  }
  await expect.poll(() => api.services.streams.size).toBe(1);
});

test.each(['a signal', 'the regular check'])(
  'when access ends, even on another instance, %s closes the stream and tells it nothing',
  async (cause) => {
    const { api, url, admin, publish } = await openDesk();
    const other = await testServer(api.env);
    const elsewhere = other.clientFor(admin.token);
    const lapsing = await api.member();
    for (const instance of [api, other]) instance.wait(7 * DAY - 1);
    const [banned, cutShort, leaving, deleted, staying] = [
      await api.member(),
      await api.member(),
      await api.member(),
      await api.member(),
      await api.member(),
    ];
    const streams = await Promise.all(
      [lapsing, banned, cutShort, leaving, deleted, staying].map(({ token }) =>
        listenTo(url, token),
      ),
    );
    await api.jobs.signalStreams.run();

    const reason = 'Sharing';
    await elsewhere.post('/admin/users/ban', { email: banned.email, reason });
    await elsewhere.post('/admin/users/take-back', {
      email: cutShort.email,
      grant_id: '1',
      reason,
    });
    await other.clientFor(leaving.token).post('/auth/logout');
    await other.clientFor(deleted.token).delete('/auth/account', { password: PASSWORD });
    api.wait(1);
    await (cause === 'a signal' ? publish() : api.jobs.streamChecks.run());

    await expect
      .poll(() => streams.map(({ isOver, events }) => [isOver, events.length]))
      .toEqual([...Array(5).fill([true, 0]), [false, cause === 'a signal' ? 1 : 0]]);
  },
);

test('a server that closes ends its streams, and a HEAD opens none', async () => {
  const { api, url } = await openDesk();
  const member = await api.member();
  expect((await member.call('HEAD', '/signals/stream')).status).toBe(200);
  const stream = await listenTo(url, member.token);
  await api.app.close();
  await expect.poll(() => stream.isOver).toBe(true);
});

test.runIf(process.env.TEST_DATABASE_URL)(
  "on PostgreSQL another instance's signal arrives by its notice, also after the listener was cut",
  async () => {
    const { api, url, admin } = await openDesk();
    const other = await testServer(api.env);
    const { publish } = deskOf(other, other.clientFor(admin.token));
    const stopping = new AbortController();
    const hearing = hearInstances(api.services, stopping.signal);
    onTestFinished(() => (stopping.abort(), hearing));
    const listener = sql`from pg_stat_activity where datname = current_database() and query like 'listen %'`;
    const listeners = async () => (await sql`select pid ${listener}`.execute(api.db)).rows;
    const stream = await listenTo(url, (await api.member()).token);

    for (const count of [1, 2]) {
      await expect.poll(listeners).toHaveLength(1);
      await api.jobs.signalStreams.run();
      await publish();
      await expect.poll(() => stream.events).toHaveLength(count);
      await sql`select pg_terminate_backend(pid, 5000) ${listener}`.execute(api.db);
    }
  },
);
