import { EventEmitter, once } from 'node:events';
import { expect, test } from 'vitest';
import { deskOf } from '../../../test/test-desk.ts';
import { testGate } from '../../../test/test-gate.ts';
import { PASSWORD, testServer } from '../../../test/test-server.ts';
import { DAY, MINUTE } from '../../platform/runtime/time.ts';
import { adoptTelegramId } from './roster.ts';

type Gate = Awaited<ReturnType<typeof testGate>>;

/** Keeps each removal between its ban and its unban, until the returned function is called. */
function holdRemovals({ telegram }: Gate) {
  const gate = new EventEmitter();
  const released = once(gate, 'open');
  telegram.state.duringRemoval = () => released;
  return () => gate.emit('open');
}

test("slow removals hold up neither a buyer's invite nor a signal, and then go side by side", async () => {
  const gate = await testGate();
  const { api, admin, telegram, join, deepLink, settle } = gate;
  const lapsing = [];
  for (let count = 0; count < 5; count += 1) lapsing.push(await join(await api.member()));
  const releaseFirst = holdRemovals(gate);
  api.wait(7 * DAY);
  const removing = settle();
  await expect.poll(() => telegram.members.size).toBe(4);

  const buyer = telegram.person();
  await buyer.start(await deepLink(await api.member()));
  await expect.poll(() => buyer.invite()).toBeDefined();
  await buyer.askToJoin(buyer.invite());
  await deskOf(api, admin).publish();
  await expect.poll(() => [buyer.isInChannel(), telegram.posts.length]).toEqual([true, 1]);

  const releaseRest = holdRemovals(gate);
  releaseFirst();
  await expect.poll(() => [...telegram.members]).toEqual([buyer.id]);
  releaseRest();
  await removing;
  for (const { messages } of lapsing) expect(messages.at(-1)).toContain('Your plan has ended');
});

test('a member is told to renew although another instance hears of the removal before it returns', async () => {
  const gate = await testGate();
  const { api, join, settle } = gate;
  const person = await join(await api.member());
  const other = await testServer(api.env);
  other.wait(7 * DAY);
  const release = holdRemovals(gate);
  const removing = other.jobs.channel.run();
  await expect.poll(() => gate.telegram.members.size).toBe(0);
  await expect.poll(() => gate.telegram.calls).toContain('getChatMember');
  await settle();
  release();
  await removing;
  expect(person.messages.filter((text) => text.includes('Your plan has ended'))).toHaveLength(1);
});

test.each(['USER_CHANNELS_TOO_MUCH', 'CHANNELS_TOO_MUCH'])(
  'a member whom Telegram refuses with %s is told why, and gets in once they have made room',
  async (refusal) => {
    const { api, telegram, link, ask, errands } = await testGate();
    const member = await api.member();
    const person = await link(member);
    telegram.refusals.set(person.id, refusal);
    await ask(person);
    expect(person.messages.at(-1)).toContain('too many channels');
    expect([person.isWaiting(), (await member.me()).channel, await errands()]).toEqual([
      false,
      'linked',
      [],
    ]);
    telegram.refusals.clear();
    expect((await ask(person)).isInChannel()).toBe(true);
  },
);

test('PEER_ID_INVALID is not tried again, and a network fault keeps its cause', async () => {
  const { api, telegram, join, after, errands } = await testGate();
  telegram.refusals.set((await join(await api.member())).id, 'PEER_ID_INVALID');
  await after(7 * DAY);
  expect(await errands()).toEqual([]);

  await join(await api.member());
  await telegram.close();
  await after(7 * DAY);
  expect(await errands()).toMatchObject([
    { last_error: expect.stringMatching(/<token>.*(ECONNREFUSED|ECONNRESET|hang up)/) },
  ]);
});

test('opening the same link twice gives a new invite', async () => {
  const { api, telegram, deepLink, settle, ask } = await testGate();
  const [person, link] = [telegram.person(), await deepLink(await api.member())];
  const invites = new Set();
  for (const wait of [0, 0, 20 * MINUTE]) {
    api.wait(wait);
    await person.start(link);
    await settle();
    invites.add(person.invite());
  }
  expect([invites.size, (await ask(person)).isInChannel()]).toEqual([3, true]);
});

test('unlinking before a ban frees no Telegram account, also one that has gone on to a new address', async () => {
  const { api, admin, join, link, ask, settle } = await testGate();
  const member = await api.member();
  const [first, second] = [await join(member), await join(member)];
  await member.delete('/channel/link');
  await settle();
  await ask(await link(await api.member(), first));
  expect(first.isInChannel()).toBe(true);

  const reasoned = { email: member.email, reason: 'Sharing' };
  await admin.post('/admin/users/ban', reasoned);
  await settle();
  const alias = await api.member();
  await ask(await link(alias, second));
  for (const person of [first, second]) {
    expect([person.isInChannel(), person.messages.at(-1)]).toEqual([
      false,
      expect.stringContaining('banned'),
    ]);
  }
  expect((await alias.me()).channel).toBe('unlinked');

  await admin.post('/admin/users/unban', reasoned);
  expect((await ask(await link(alias, second))).isInChannel()).toBe(true);
});

test("an unlinked account's id is in the member's record, and goes with their account", async () => {
  const { api, join, settle } = await testGate();
  const member = await api.member();
  const { id } = await join(member);
  await member.delete('/channel/link');
  await settle();
  expect((await member.get('/auth/account/export')).body.earlier_telegram_ids).toEqual([id]);
  await member.delete('/auth/account', { password: PASSWORD });
  expect(await api.db.selectFrom('channel_past_links').selectAll().execute()).toEqual([]);
});

test('an id that moved in before the channel was set up is removed when its plan ends', async () => {
  const { api, telegram, after } = await testGate();
  const [member, other] = [await api.member(), await api.member()];
  const { id } = telegram.person();
  telegram.members.add(id);
  const adopt = (userId: string, telegramId: number) =>
    adoptTelegramId(api.db, undefined, userId, telegramId);
  expect([await adopt(member.id, id), await adopt(member.id, id)]).toEqual(['linked', 'linked']);
  expect([await adopt(other.id, id), await adopt(member.id, id + 1)]).toEqual(['taken', 'taken']);
  await after(0);
  expect((await member.me()).channel).toBe('joined');
  await after(7 * DAY);
  expect(telegram.members.size).toBe(0);
});
