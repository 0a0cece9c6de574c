import { expect, test } from 'vitest';
import { ADMIN, PASSWORD, statusesOf, testServer } from '../../test/test-server.ts';
import { trackerOf } from '../../test/tracker-calls.ts';
import { DAY } from '../platform/runtime/time.ts';

async function office() {
  const api = await testServer();
  const owner = await api.user(ADMIN);
  const give = (email: string, role: string | null, by = owner) =>
    by.post('/admin/staff', { email, role });
  return { api, owner, give };
}

test('a role holds from the very next call, and so does its removal', async () => {
  const { api, owner, give } = await office();
  const helper = await api.user('helper@example.com');
  const reaches = async () =>
    Promise.all(
      ['/admin/inbox', '/admin/plans', '/tracker/accounts'].map(
        async (path) => (await helper.get(path)).status,
      ),
    );
  expect(await reaches()).toEqual([403, 403, 402]);

  expect((await give(' Helper@Example.com ', 'support')).data).toMatchObject([
    { email: ADMIN, role: 'owner', is_fixed: true },
    { email: helper.email, role: 'support', is_fixed: false },
  ]);
  expect(await reaches()).toEqual([200, 403, 200]);
  expect(await helper.me()).toMatchObject({ is_admin: true, role: 'support' });
  expect((await trackerOf(helper).plan()).status).toBe(200);

  await give(helper.email, null);
  await give(helper.email, null);
  expect(await reaches()).toEqual([403, 403, 402]);
  expect((await owner.get('/admin/audit')).data).toMatchObject([
    { area: 'staff', summary: 'Took helper@example.com off the staff.' },
    { area: 'staff', summary: 'Gave helper@example.com the role of support.' },
  ]);
});

test('a role needs an account and a name, and ADMIN_EMAILS stay owners', async () => {
  const { api, owner, give } = await office();
  const { email } = await api.user();
  expect((await give('nobody@example.com', 'desk')).body.errors).toHaveProperty('email');
  expect((await give(email, 'boss')).status).toBe(422);
  expect((await owner.post('/admin/staff', { email })).status).toBe(422);
  for (const role of ['desk', null]) expect((await give(ADMIN, role)).code).toBe('admin_protected');
  expect((await owner.get('/admin/staff')).data).toHaveLength(1);
});

test('two owners who remove each other at once leave one', async () => {
  const api = await testServer({ ADMIN_EMAILS: '' });
  const one = await api.staff('owner', 'one@example.com');
  const two = await api.staff('owner', 'two@example.com');
  const replies = await Promise.all([
    one.post('/admin/staff', { email: two.email, role: null }),
    two.post('/admin/staff', { email: one.email, role: null }),
  ]);
  expect(statusesOf(replies).filter((status) => status === 200)).toHaveLength(1);
  const left = (await one.me()).role ? one : two;
  expect((await left.post('/admin/staff', { email: left.email, role: 'desk' })).status).toBe(409);
});

test('support acts on members, but only an owner on a staff account', async () => {
  const { api, owner } = await office();
  const [support, desk] = [await api.staff('support'), await api.staff('desk')];
  const reason = 'A reason';
  const before = await api.everything();
  for (const { email } of [support, desk, owner]) {
    for (const [path, body] of Object.entries({
      '/admin/users/ban': { reason },
      '/admin/users/unban': { reason },
      '/admin/users/grant': { days: 30, amount: 0, reference: 'gift' },
      '/admin/users/take-back': { reason, grant_id: '1' },
      '/payment/update-package': { plan_id: 'monthly' },
    })) {
      expect((await support.post(path, { ...body, email })).status, path).toBe(403);
    }
  }
  expect(await api.everything()).toBe(before);
  expect((await desk.delete('/auth/account', { password: PASSWORD })).code).toBe('admin_protected');
  expect((await owner.post('/admin/users/ban', { email: desk.email, reason })).status).toBe(200);
  expect((await desk.get('/auth/me')).status).toBe(401);
});

test('an answer from the inbox is mailed once, shown with the message, and erased with it', async () => {
  const { api } = await office();
  const [support, member] = [await api.staff('support'), await api.user()];
  await member.post('/auth/contact-us', {
    name: 'Lea',
    email: member.email,
    message: 'Why?\nHow?',
  });
  const [{ id }] = (await support.get('/admin/inbox')).data;
  const answer = () => support.post('/admin/inbox/reply', { id, text: 'Like <so>.' });
  expect(statusesOf(await Promise.all([answer(), answer()]))).toEqual([200, 200]);

  expect((await api.mails()).filter(({ to }) => to?.[0]?.address === member.email)).toMatchObject([
    {
      replyTo: [{ address: 'support@example.com' }],
      text: expect.stringContaining('Like <so>.\n\nYou wrote:\n> Why?\n> How?'),
    },
  ]);
  expect((await support.get('/admin/inbox', { status: 'handled' })).data).toMatchObject([
    { replies: [{ text: 'Like <so>.', by: support.email }] },
  ]);
  expect(String((await member.get('/auth/account/export')).raw)).toContain('Like <so>.');
  await member.delete('/auth/account', { password: PASSWORD });
  expect(await api.everything()).not.toContain('Like <so>.');
});

test('the audit log is found by word, person, area and a day in any time zone', async () => {
  const { api, owner, give } = await office();
  const jose = await api.user('j@example.com', { first_name: 'José' });
  await owner.post('/admin/users/ban', { email: jose.email, reason: 'Shared 100% of SIGNALS' });
  api.wait(DAY - 7 * 3_600_000);
  await give((await api.user()).email, 'desk');
  const areasOf = async (query: object) =>
    (await owner.get('/admin/audit', query)).data.map(({ area }: { area: string }) => area);

  for (const search of ['jose', 'signals banned', '100%', 'J@EXAMPLE']) {
    expect(await areasOf({ search }), search).toEqual(['users']);
  }
  expect(await areasOf({ search: '_' })).toEqual([]);
  expect(await areasOf({ search: ADMIN, area: 'staff' })).toEqual(['staff']);
  // 02:00 UTC on the 19th is still the 18th in São Paulo.
  const day = (offset: string) => ({
    from: `2026-05-18T00:00:00${offset}`,
    to: `2026-05-19T00:00:00${offset}`,
  });
  expect(await areasOf(day('-03:00'))).toEqual(['staff', 'users']);
  expect(await areasOf(day('Z'))).toEqual(['users']);
});

test('a user is found by the reference of their payment, however it is pasted', async () => {
  const { api, owner } = await office();
  const [{ email }] = [await api.user('payer@example.com'), await api.user('other@example.com')];
  const id = 'ab12'.repeat(16);
  await owner.post('/admin/users/grant', { email, days: 30, amount: 49, reference: `0x${id}` });
  for (const search of [id.toUpperCase(), `https://explorer.example/tx/${id}`, id.slice(0, 10)]) {
    expect((await owner.get('/auth/users-list', { search })).data).toMatchObject([{ email }]);
  }
  expect((await owner.get('/auth/users-list', { search: 'ab12' })).data).toEqual([]);
});
