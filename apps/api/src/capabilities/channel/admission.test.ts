import { expect, test } from 'vitest';
import { testGate } from '../../../test/test-gate.ts';
import { testServer } from '../../../test/test-server.ts';
import { DAY, MINUTE } from '../../platform/runtime/time.ts';

test('without its settings the gate is off, and says so', async () => {
  const member = await (await testServer()).member();
  expect((await member.me()).channel).toBe('off');
  expect(await member.post('/channel/link')).toMatchObject({
    status: 503,
    code: 'channel_not_set_up',
  });
});

test('a member links Telegram, gets a join-request link and is let in, and the token is stored hashed', async () => {
  const { api, telegram, url, deepLink, settle, ask } = await testGate();
  const member = await api.member();
  expect(telegram.state.webhook?.url).toBe(`${url}/api/channel/webhook`);
  expect((await member.me()).channel).toBe('unlinked');
  const link = await deepLink(member);
  expect(link).toMatch(/^https:\/\/t\.me\/example_gate_bot\?start=[\w-]{1,64}$/);
  expect(await api.everything()).not.toContain(link.split('=')[1]);

  const person = telegram.person();
  await person.start(link);
  await settle();
  expect([(await member.me()).channel, person.isInChannel()]).toEqual(['linked', false]);
  await ask(person);
  expect([(await member.me()).channel, person.isInChannel()]).toEqual(['joined', true]);
  expect(api.logged).toEqual([]);
});

test('without a webhook secret the bot polls, outlasts an outage, and takes no webhook', async () => {
  const { api, telegram, deepLink, after } = await testGate({ TELEGRAM_WEBHOOK_SECRET: undefined });
  const person = telegram.person();
  await person.start(await deepLink(await api.member()));
  await expect.poll(() => person.invite()).toBeDefined();

  telegram.state.isDown = true;
  await expect.poll(() => api.logged.join()).toContain('The bot cannot hear from Telegram');
  await person.askToJoin(person.invite());
  telegram.state.isDown = false;
  await expect.poll(() => person.isInChannel()).toBe(true);
  expect(person.messages).toHaveLength(1);
  expect(api.logged.join()).not.toContain(telegram.env.TELEGRAM_BOT_TOKEN);
  expect((await api.guest.post('/channel/webhook', { update_id: 99 })).code).toBe('bad_signature');
  await after(7 * DAY);
  expect(person.isInChannel()).toBe(false);
});

test('a forwarded invite admits no one, and neither does a lapsed member’s own', async () => {
  const { api, telegram, link, ask } = await testGate();
  const owner = await link(await api.member());
  const friend = await ask(telegram.person(), owner.invite());
  expect([friend.isInChannel(), friend.isWaiting()]).toEqual([false, false]);
  api.wait(7 * DAY);
  await ask(owner);
  expect([telegram.members.size, owner.isWaiting()]).toEqual([0, false]);
});

test('a start token that is reused, expired or made up links no one', async () => {
  const { api, telegram, deepLink, settle } = await testGate();
  const [first, second] = [await api.member(), await api.member()];
  const [used, old] = [await deepLink(first), await deepLink(second)];
  const rivals = [telegram.person(), telegram.person(), telegram.person()];
  await Promise.all(rivals.map((person) => person.start(used)));
  await settle();
  expect(rivals.filter((person) => person.invite())).toHaveLength(1);

  api.wait(15 * MINUTE);
  const late = telegram.person();
  await late.start(old);
  await late.send('/start made-up');
  await settle();
  expect(late.messages).toEqual(
    Array(2).fill(expect.stringContaining('expired or was already used')),
  );
  expect((await second.me()).channel).toBe('unlinked');
});

test('a webhook call without the secret changes nothing, and a repeated update is handled once', async () => {
  const { api, telegram, deepLink, settle } = await testGate();
  const person = telegram.person();
  const token = (await deepLink(await api.member())).split('=')[1];
  const update = {
    update_id: 500,
    message: { chat: { id: person.id, type: 'private' }, text: `/start ${token}` },
  };
  const post = (body: object, secret?: string) =>
    api.guest.post('/channel/webhook', body, {
      headers: secret === undefined ? {} : { 'x-telegram-bot-api-secret-token': secret },
    });
  const before = await api.everything();
  for (const secret of [undefined, '', 'wrong']) {
    expect(await post(update, secret)).toMatchObject({ status: 400, code: 'bad_signature' });
  }
  expect(await api.everything()).toBe(before);

  // This update's id is lower than the last one's, as it can be after a quiet week.
  const secret = telegram.env.TELEGRAM_WEBHOOK_SECRET;
  await post({ update_id: 900, poll: {} }, secret);
  await person.send('Hello');
  await settle();
  for (const body of [update, update, [], { update_id: 'x' }])
    expect((await post(body, secret)).status).toBe(200);
  await settle();
  expect(person.messages).toEqual([
    expect.stringContaining('/profile'),
    expect.stringContaining('t.me/+'),
  ]);
});

test('one Telegram account belongs to one user, and a user’s new one replaces the old', async () => {
  const { api, join, link } = await testGate();
  const [member, other] = [await api.member(), await api.member()];
  const person = await join(member);
  await link(other, person);
  expect(person.messages.at(-1)).toContain('linked to another account');
  expect((await other.me()).channel).toBe('unlinked');

  const successor = await join(member);
  expect([person.isInChannel(), successor.isInChannel()]).toEqual([false, true]);
});

test('a banned person’s Telegram account cannot come back under a new address', async () => {
  const { api, admin, join, link, ask } = await testGate();
  const member = await api.member();
  const person = await join(member);
  await admin.post('/admin/users/ban', { email: member.email, reason: 'Sharing' });
  await ask(await link(await api.member(), person));
  expect(person.isInChannel()).toBe(false);
});

test('people whom the bot did not admit are left alone', async () => {
  const { api, telegram, link, join, ask, after } = await testGate();
  const applicant = await ask(telegram.person(), telegram.ownersInvite());
  const stranger = telegram.person();
  const linked = await link(await api.member());
  const returned = await join(await api.member());
  await returned.leave();
  await after(0);
  for (const { id } of [stranger, linked, returned]) telegram.members.add(id);

  await after(8 * DAY);
  expect([telegram.members.size, applicant.isWaiting()]).toEqual([3, true]);
  expect(telegram.calls).not.toContain('unbanChatMember');
});

test('someone who floods the bot gets twenty answers an hour', async () => {
  const { telegram, settle } = await testGate();
  const person = telegram.person();
  for (let count = 0; count < 22; count += 1) await person.send('Hello');
  await settle();
  expect(person.messages).toHaveLength(20);
});

test('a member’s chatter makes no invite link, and the admin sees which Telegram id is theirs', async () => {
  const { api, admin, telegram, join, settle } = await testGate();
  const member = await api.member();
  const person = await join(member);
  await person.send('Thanks');
  await settle();
  expect(person.messages.at(-1)).toContain('Send /start');
  expect(telegram.calls.filter((call) => call === 'createChatInviteLink')).toHaveLength(1);
  const { data } = await admin.get('/admin/users/detail', { email: member.email });
  expect(data.telegram_id).toBe(person.id);
});
