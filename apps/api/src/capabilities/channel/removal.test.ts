import { expect, onTestFinished, test } from 'vitest';
import { runServer } from '../../../test/server-process.ts';
import { signed, startStripeStandIn } from '../../../test/stripe-stand-in.ts';
import { testGate } from '../../../test/test-gate.ts';
import { PASSWORD, testServer } from '../../../test/test-server.ts';
import { DAY, MINUTE, SECOND } from '../../platform/runtime/time.ts';

async function withMemberInside() {
  const gate = await testGate();
  const member = await gate.api.member();
  const person = await gate.join(member);
  expect(person.isInChannel()).toBe(true);
  const renew = () =>
    gate.admin.post('/payment/update-package', { email: member.email, plan_id: 'monthly' });
  return { ...gate, member, person, renew };
}

test('the schedule removes a member when the plan ends and not before, and renewal lets them back', async () => {
  const { api, member, person, renew, after, ask, settle } = await withMemberInside();
  await after(7 * DAY - 1);
  expect(person.isInChannel()).toBe(true);
  api.wait(1);
  await expect.poll(() => person.messages.at(-1)).toContain('Your plan has ended');
  expect([person.isInChannel(), (await member.me()).channel]).toEqual([false, 'linked']);

  await renew();
  await person.send('/start');
  await settle();
  await ask(person);
  await after(29 * DAY);
  expect(person.isInChannel()).toBe(true);
  await after(DAY);
  expect(person.isInChannel()).toBe(false);
});

test('a ban, a grant taken back, unlinking and deletion each remove that member at once', async () => {
  const { api, admin, telegram, person: bystander, join, settle } = await withMemberInside();
  type Member = Awaited<ReturnType<typeof api.member>>;
  const endings = [
    ({ email }: Member) => admin.post('/admin/users/ban', { email, reason: 'Sharing' }),
    ({ email }: Member) =>
      admin.post('/admin/users/take-back', { email, grant_id: '1', reason: 'Abuse' }),
    (member: Member) => member.delete('/channel/link'),
    (member: Member) => member.delete('/auth/account', { password: PASSWORD }),
  ];
  let lastId = 0;
  for (const end of endings) {
    const member = await api.member();
    const person = await join(member);
    expect(person.isInChannel()).toBe(true);
    expect((await end(member)).status).toBe(200);
    await settle();
    expect([...telegram.members]).toEqual([bystander.id]);
    lastId = person.id;
  }
  await settle();
  expect(await api.everything()).not.toContain(String(lastId));
});

test('a refund removes the buyer, even one who has blocked the bot', async () => {
  const stripe = await startStripeStandIn();
  onTestFinished(() => stripe.close());
  const { api, join, settle, errands } = await testGate(stripe.env);
  const buyer = await api.user();
  const { data } = await buyer.post('/payment/create-checkout-session', { plan_id: 'monthly' });
  const checkout = stripe.checkoutAt(data.checkout_url);
  await api.guest.post('/payment/webhook', undefined, signed(checkout.pay()));
  const person = await join(buyer);
  expect(person.isInChannel()).toBe(true);
  person.blockBot();
  await api.guest.post('/payment/webhook', undefined, signed(checkout.refund()));
  await settle();
  expect([person.isInChannel(), await errands()]).toEqual([false, []]);
});

test('with Telegram down the rest keeps working, the checklist says so, and the removal follows', async () => {
  const { api, admin, telegram, person, after, errands } = await withMemberInside();
  telegram.state.isDown = true;
  await after(7 * DAY);
  for (let round = 0; round < 8; round += 1) await after(MINUTE);
  expect((await (await api.member()).get('/videos/tutorials')).status).toBe(200);
  await api.jobs.reminders.run();
  expect((await api.mails()).map((mail) => mail.subject)).toEqual(['Your S.O plan has ended']);

  const checklist = await admin.get('/admin/checklist');
  expect(checklist.data).toMatchObject({
    items: expect.arrayContaining([expect.objectContaining({ id: 'telegram', status: 'failing' })]),
    failing: [
      { title: expect.stringContaining('Removal'), last_error: expect.stringContaining('502') },
    ],
  });
  expect([checklist.raw, api.logged, await api.everything()].join()).not.toContain(
    telegram.env.TELEGRAM_BOT_TOKEN,
  );

  telegram.state.isDown = false;
  await after(30 * SECOND);
  expect(person.isInChannel()).toBe(false);
  await expect.poll(errands).toEqual([]);
});

test('with Telegram out of reach, asking for a link says so, and the token is not logged', async () => {
  const { api, telegram } = await testGate();
  await telegram.close();
  expect(await (await api.member()).post('/channel/link')).toMatchObject({
    status: 503,
    code: 'channel_unavailable',
  });
  expect(api.logged.join()).toContain('getMe');
  expect(api.logged.join()).not.toContain(telegram.env.TELEGRAM_BOT_TOKEN);
});

test('after a 429 no removal is sent for as long as Telegram asks, and then every removal is', async () => {
  const { api, telegram, join, after } = await withMemberInside();
  await join(await api.member());
  telegram.state.retryAfter = 90;
  await after(7 * DAY);
  telegram.state.retryAfter = 0;
  await after(89 * SECOND);
  expect(telegram.calls.filter((call) => call === 'unbanChatMember')).toHaveLength(1);
  await after(SECOND);
  expect(telegram.members.size).toBe(0);
});

test('a 429 on an invite holds up no removal', async () => {
  const { api, admin, telegram, member, person, join, settle, after } = await withMemberInside();
  const other = await join(await api.member());
  telegram.state.isDown = true;
  await admin.post('/admin/users/ban', { email: member.email, reason: 'Sharing' });
  await settle();
  Object.assign(telegram.state, { isDown: false, retryAfter: 900 });
  await other.send('/start');
  await settle();
  telegram.state.retryAfter = 0;
  await after(5 * SECOND);
  expect([person.isInChannel(), other.messages.length]).toEqual([false, 1]);
  await after(895 * SECOND);
  expect(other.messages).toHaveLength(2);
});

test('in a new channel nobody counts as joined, and the old roster waits for its channel', async () => {
  const { api, telegram, member, person } = await withMemberInside();
  await api.close();
  const moved = await testServer({ ...api.env, TELEGRAM_CHANNEL_ID: '-1009999999999' });
  expect((await moved.clientFor(member.token).me()).channel).toBe('linked');
  moved.wait(7 * DAY);
  await moved.jobs.channel.run();
  expect(telegram.calls).not.toContain('unbanChatMember');

  const back = await testServer(api.env);
  back.wait(7 * DAY);
  await back.jobs.channel.run();
  expect(person.isInChannel()).toBe(false);
});

test('a removal waits for the bot’s rights to come back, and is dropped if the member has renewed', async () => {
  const { api, admin, telegram, person, renew, join, after } = await withMemberInside();
  await join(await api.member());
  const standing = async () => (await admin.get('/admin/checklist')).data.items[2].status;
  telegram.state.hasRights = false;
  await after(7 * DAY);
  expect([telegram.members.size, await standing()]).toEqual([2, 'failing']);
  await renew();
  telegram.state.hasRights = true;
  await after(30 * SECOND);
  expect([[...telegram.members], await standing()]).toEqual([[person.id], 'done']);
  await after(30 * DAY);
  expect(person.isInChannel()).toBe(false);
});

test('two instances remove each member once between them', async () => {
  const { api, telegram, join, settle } = await withMemberInside();
  await join(await api.member());
  await join(await api.member());
  const other = await testServer(api.env);
  for (const instance of [api, other]) instance.wait(7 * DAY);
  await Promise.all([settle(), other.jobs.channel.run()]);
  await expect.poll(() => telegram.members.size).toBe(0);
  expect(telegram.calls.filter((call) => call === 'unbanChatMember')).toHaveLength(3);
});

test('a server killed halfway through a removal leaves it for the next one', async () => {
  const { api, telegram, join } = await testGate();
  // The process has the real clock, by which this member's week is just over.
  api.wait(Date.now() - 7 * DAY - api.services.now());
  const person = await join(await api.member());
  await api.close();
  telegram.state.stall = { method: 'unbanChatMember', takesEffect: false };
  const doomed = await runServer({ ...api.env, PORT: '0' });
  await doomed.address();
  await expect.poll(() => telegram.calls).toContain('unbanChatMember');
  doomed.child.kill('SIGKILL');
  await doomed.exitCode;
  expect(person.isInChannel()).toBe(true);

  telegram.state.stall = null;
  const next = await testServer(api.env);
  next.wait(Date.now() + 30 * SECOND - next.services.now());
  await next.jobs.channel.run();
  expect(person.isInChannel()).toBe(false);
}, 120_000);

test('a server killed just after an approval still has that member removed when the plan ends', async () => {
  const { api, telegram, link } = await testGate();
  api.wait(Date.now() - api.services.now());
  const person = await link(await api.member());
  await api.close();
  telegram.state.stall = { method: 'approveChatJoinRequest', takesEffect: true };
  const doomed = await runServer({ ...api.env, PORT: '0' });
  const { origin } = await doomed.address();
  await expect.poll(() => telegram.state.webhook?.url).toBe(`${origin}/api/channel/webhook`);
  await person.askToJoin(person.invite());
  await expect.poll(() => person.isInChannel()).toBe(true);
  doomed.child.kill('SIGKILL');
  await doomed.exitCode;

  telegram.state.stall = null;
  const next = await testServer(api.env);
  next.wait(Date.now() + MINUTE - next.services.now());
  await next.jobs.channel.run();
  expect(person.isInChannel()).toBe(true);
  expect(await next.db.selectFrom('outbox').selectAll().execute()).toEqual([]);
  next.wait(7 * DAY);
  await next.jobs.channel.run();
  expect(person.isInChannel()).toBe(false);
}, 120_000);
