import { expect, onTestFinished, test } from 'vitest';
import { MINUTE } from '../src/platform/runtime/time.ts';
import type { DeskSignal } from '../src/contract.ts';
import { call, DATABASES, liveSite } from '../test/live-site.ts';
import { startTelegramStandIn } from '../test/telegram-stand-in.ts';
import { listenTo, SIGNAL } from '../test/test-desk.ts';
import { atOnce } from '../test/test-server.ts';

async function siteWithDesk(database: string) {
  const telegram = await startTelegramStandIn();
  onTestFinished(() => telegram.close());
  const site = await liveSite(database);
  const server = await site.serve(telegram.env);
  const [staff, member] = [await site.member(server.url), await site.member(server.url)];
  await site.query((db) =>
    db.updateTable('users').set({ staff_role: 'desk' }).where('id', '=', staff.id).execute(),
  );
  const { token } = staff;
  const entry_at = new Date(Date.now() + 10 * MINUTE).toISOString();
  return {
    site,
    telegram,
    server,
    member,
    publish: (url: string, id: string) =>
      call(url, '/admin/signals', { token, body: { ...SIGNAL, id, entry_at } }),
    statuses: async (url: string) =>
      (await call(url, '/admin/signals', { token })).data.signals
        .map(({ delivery }: DeskSignal) => delivery.telegram[0]?.status)
        .reverse(),
  };
}

test.for(DATABASES)(
  'killed between publish and delivery on %s, it gives members each signal once, and the desk the truth',
  async (database) => {
    const { site, telegram, server, member, publish, statuses } = await siteWithDesk(database);
    const before = await listenTo(server.url, member.token);
    telegram.state.stall = { method: 'sendMessage', takesEffect: true };
    await publish(server.url, 'in-flight');
    await expect.poll(() => [telegram.posts.length, before.events.length]).toEqual([1, 1]);
    before.close();
    await publish(server.url, 'waiting');
    expect(await statuses(server.url)).toEqual(['sending', 'queued']);
    await server.stop('SIGKILL');

    // As if it had stayed down for a minute, which is longer than any send and its lease.
    await site.query(async (db) => {
      await db.updateTable('outbox').set({ run_at: 0 }).execute();
      await db
        .updateTable('signal_posts')
        .set({ changed_at: Date.now() - MINUTE })
        .execute();
    });
    telegram.state.stall = null;
    const { url } = await site.serve(telegram.env);
    const after = await listenTo(url, member.token, { 'last-event-id': '1' });
    // The desk cannot know that its reply was not lost, and sends the signal again.
    await publish(url, 'waiting');
    await publish(url, 'later');

    await expect.poll(() => statuses(url)).toEqual(['unknown', 'sent', 'sent']);
    expect(telegram.posts.map(({ text }) => text.slice(0, 8)).sort()).toEqual([
      'Signal 1',
      'Signal 2',
      'Signal 3',
    ]);
    await expect
      .poll(() => [...before.events, ...after.events].map(({ signal }) => signal.id))
      .toEqual(['in-flight', 'waiting', 'later']);
  },
);

test.for(DATABASES)(
  'two desks on two servers on %s keep one chain, which the command verifies and both streams carry',
  async (database) => {
    const { site, telegram, server, member, publish } = await siteWithDesk(database);
    const urls = [server.url, (await site.serve(telegram.env)).url];
    const streams = await Promise.all(urls.map((url) => listenTo(url, member.token)));
    const replies = await atOnce(60, (index) => publish(urls[index % 2] ?? '', `s${index % 31}`));
    expect(replies.filter(({ status }) => status !== 200)).toEqual([]);

    const positions = Array.from({ length: 31 }, (_, index) => index + 1);
    await expect
      .poll(() => streams.map(({ events }) => events.map(({ id }) => id)))
      .toEqual([positions, positions]);
    await expect.poll(() => new Set(telegram.posts.map(({ text }) => text)).size).toBe(31);
    expect(telegram.posts).toHaveLength(31);

    const command = ['verify', server.url, '--head', 'head.json'];
    const passed = site.run(command);
    expect([await passed.exitCode, passed.output()]).toEqual([
      0,
      expect.stringContaining('Events: 31.'),
    ]);
    await site.query((db) => db.deleteFrom('signal_events').where('position', '=', 31).execute());
    const failed = site.run(command);
    expect([await failed.exitCode, failed.output()]).toEqual([
      1,
      expect.stringContaining('event 31 is gone'),
    ]);
    expect(await server.stop('SIGTERM')).toBe(0);
  },
);
