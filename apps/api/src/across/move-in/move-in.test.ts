import { expect, test } from 'vitest';
import { testGate } from '../../../test/test-gate.ts';
import { ADMIN, atOnce, PASSWORD, testServer } from '../../../test/test-server.ts';
import { DAY } from '../../platform/runtime/time.ts';
import type { MoveInResult } from './schemas.ts';

async function site(settings = {}) {
  const api = await testServer(settings);
  const owner = await api.user(ADMIN);
  return {
    api,
    owner,
    move: async (members: object[], preview = false): Promise<MoveInResult[]> =>
      (await owner.post('/admin/move-in', { members, preview })).data.results,
    profile: async (email: string) => (await owner.get('/admin/users/detail', { email })).data,
    bulkMails: async () => {
      await api.jobs.bulkMail.run();
      return api.mails();
    },
  };
}

const email = 'moved@example.com';
const moved = { email, first_name: 'Sample', days_left: 40 };
const crowd = (count: number) =>
  Array.from({ length: count }, (_, index) => ({ email: `m${index}@example.com`, days_left: 10 }));

test('the preview changes nothing, and says of each row what the move then does', async () => {
  const { api, owner, move, profile } = await site();
  const [existing, banned] = [await api.member(), await api.user()];
  await owner.post('/admin/users/ban', { email: banned.email, reason: 'Sharing' });
  const members = [
    { ...moved, email: ' Moved@Example.com ', telegram_id: 11 },
    { email: existing.email, days_left: 10, telegram_id: 11 },
    { email: banned.email, days_left: 10, telegram_id: 12 },
    { email: 'nobody', days_left: 10 },
    moved,
  ];
  const before = await api.everything();
  const preview = await move(members, true);
  expect(await api.everything()).toBe(before);
  expect(preview).toEqual([
    { outcome: 'created', telegram: 'linked' },
    { outcome: 'days_added', telegram: 'taken' },
    { outcome: 'banned', telegram: null },
    { outcome: 'bad_email', telegram: null },
    { outcome: 'repeated', telegram: null },
  ]);
  expect(await move(members)).toEqual(preview);
  expect(await profile(email)).toMatchObject({
    telegram_id: 11,
    user: { validity: 40 },
    payments: [],
  });
  expect((await existing.me()).validity).toBe(17);
  expect((await profile(banned.email)).grants).toEqual([]);
  expect((await owner.get('/admin/audit')).data[0].summary).toBe(
    'Moved in 2 members from a file, with 50 days in all and 1 Telegram id',
  );
});

test('a new account gets its days just as one that was there already does', async () => {
  const { api, move } = await site();
  const existing = await api.user();
  await move([moved, { ...moved, email: existing.email }]);
  const [one, other] = await api.db
    .selectFrom('users')
    .innerJoin('ledger', 'ledger.user_id', 'users.id')
    .innerJoin('stale_milestones', 'stale_milestones.user_id', 'users.id')
    .select(['expires_at', 'paid_until', 'remind_at', 'position', 'kind', 'plan_slug', 'starts_at'])
    .execute();
  expect(one).toMatchObject({ expires_at: api.services.now() + 40 * DAY });
  expect(other).toEqual(one);
});

test('a second run, at once or days later, doubles no days and no invitation', async () => {
  const { api, move, profile, bulkMails } = await site({ BULK_MAIL_PER_MINUTE: '9999' });
  await atOnce(3, () => move(crowd(45)));
  api.wait(2 * DAY);
  expect(await move(crowd(45))).toEqual(Array(45).fill({ outcome: 'unchanged', telegram: null }));
  expect((await profile('m44@example.com')).user.validity).toBe(8);
  expect(await bulkMails()).toHaveLength(45);
});

test('a second run adds a Telegram id that the first lacked, and brings back no deleted account', async () => {
  const { api, move } = await site();
  const leaver = await api.user();
  await move([moved, { email: leaver.email, days_left: 5 }]);
  await leaver.delete('/auth/account', { password: PASSWORD });
  expect(
    await move([
      { ...moved, telegram_id: 7 },
      { email: leaver.email, days_left: 5 },
    ]),
  ).toEqual([
    { outcome: 'unchanged', telegram: 'linked' },
    { outcome: 'unchanged', telegram: null },
  ]);
  expect(await api.everything()).not.toContain(leaver.email);
});

test('the invitation sets a password, and nothing signs in before that', async () => {
  const { api, owner, move, bulkMails } = await site();
  await move([moved]);
  const signIn = () => api.guest.post('/auth/login', { email, password: PASSWORD });
  expect((await signIn()).status).toBe(401);
  const [invitation] = await bulkMails();
  expect(invitation?.text).toContain('27 Jun');
  expect((await owner.get('/admin/move-in')).data).toMatchObject({
    unsent: 0,
    without_password: 1,
  });
  const link = /#(\S+)/.exec(invitation?.text ?? '')?.[1];
  await api.guest.put('/auth/reset/link', { link, new_password: PASSWORD });
  expect((await signIn()).data.validity).toBe(40);
});

test('an invitation is not sent once its link has expired', async () => {
  const { api, move, bulkMails } = await site({ BULK_MAIL_PER_MINUTE: '1' });
  await move(crowd(3));
  expect(await bulkMails()).toHaveLength(1);
  api.wait(30 * DAY);
  await api.jobs.bulkMail.run();
  expect((await api.mails()).filter(({ text }) => text?.includes('set-password'))).toHaveLength(1);
});

test('one who signs up by themselves later finds their days, and their code passes the invitations', async () => {
  const { api, owner, move } = await site();
  await move([...crowd(60), moved]);
  await api.jobs.bulkMail.run();
  const signUp = { email, password: PASSWORD, first_name: 'Own', last_name: 'Name' };
  await api.guest.post('/auth/register/request-otp', signUp);
  await api.guest.post('/auth/register', { email, otp: await api.lastCode() });
  expect((await api.guest.post('/auth/login', signUp)).data).toMatchObject({
    first_name: 'Own',
    validity: 40,
  });
  expect((await owner.get('/admin/move-in')).data.unsent).toBeGreaterThan(30);
});

test('the bot removes a member who moved in when their days end, and one with none at once', async () => {
  const { admin, telegram, after } = await testGate();
  const [paid, lapsed] = [telegram.person(), telegram.person()];
  for (const person of [paid, lapsed]) telegram.members.add(person.id);
  const members = [
    { ...moved, days_left: 2, telegram_id: paid.id },
    { email: 'lapsed@example.com', days_left: 0, telegram_id: lapsed.id },
  ];
  await admin.post('/admin/move-in', { members });
  await after(2 * DAY - 1);
  await expect.poll(() => lapsed.isInChannel(), { timeout: 10_000 }).toBe(false);
  expect(paid.isInChannel()).toBe(true);
  await after(1);
  await expect.poll(() => paid.isInChannel(), { timeout: 10_000 }).toBe(false);
});
