import { expect, test } from 'vitest';
import { ADMIN, atOnce, PASSWORD, testServer, type TestServer } from '../../../test/test-server.ts';
import { DAY } from '../../platform/runtime/time.ts';

async function subjectsAfter(api: TestServer, wait: number) {
  api.wait(wait);
  await api.jobs.reminders.run();
  return (await api.mails()).map((mail) => mail.subject);
}

const [ENDING, ENDED] = ['plan ends soon', 'plan has ended'].map((news) => `Your S.O ${news}`);

test('reminders go out 3 days before the end and at the end, once each, as the app’s notice changes', async () => {
  const api = await testServer({ PUBLIC_URL: 'https://app.example.com' });
  const member = await api.member();
  const after = async (wait: number) => [
    await subjectsAfter(api, wait),
    (await member.me()).plan_notice,
  ];
  expect(await after(4 * DAY - 1)).toEqual([[], null]);
  expect(await after(1)).toEqual([[ENDING], 'ending']);
  expect(await after(3 * DAY - 1)).toEqual([[ENDING], 'ending']);
  expect(await after(1)).toEqual([[ENDING, ENDED], 'ended']);
  expect(await after(9 * DAY)).toEqual([[ENDING, ENDED], 'ended']);
  expect((await api.mails())[0]?.text).toMatch(
    /25 May 2026 at 09:00 UTC[^]*https:\/\/app\.example\.com\/pricing/,
  );
});

test('a renewal moves the reminders, and one that is taken back repeats none', async () => {
  const api = await testServer();
  const [admin, { email }] = [await api.user(ADMIN), await api.member()];
  const renew = () => admin.post('/payment/update-package', { email, plan_id: 'monthly' });
  expect(await subjectsAfter(api, 5 * DAY)).toEqual([ENDING]);
  await renew();
  await admin.post('/admin/users/take-back', { email, grant_id: '2', reason: 'A mistake' });
  expect(await subjectsAfter(api, 0)).toEqual([ENDING]);
  await renew();
  expect(await subjectsAfter(api, 28 * DAY)).toEqual([ENDING]);
  expect(await subjectsAfter(api, DAY)).toEqual([ENDING, ENDING]);
});

test('two instances remind each member once, and neither reminds the banned or the deleted', async () => {
  const api = await testServer();
  const other = await testServer(api.env);
  await atOnce(5, () => api.member());
  await (
    await api.user(ADMIN)
  ).post('/admin/users/ban', { email: (await api.member()).email, reason: 'Sharing' });
  await (await api.member()).delete('/auth/account', { password: PASSWORD });
  for (const instance of [api, other]) instance.wait(7 * DAY);
  await Promise.all([api.jobs.reminders.run(), other.jobs.reminders.run()]);
  expect(await subjectsAfter(api, 0)).toEqual(Array(5).fill(ENDED));
});

test('an unsent reminder is dropped once its news is out of date', async () => {
  const api = await testServer();
  await api.member();
  await api.mails();
  api.wait(4 * DAY);
  await api.jobs.reminders.run();
  expect(await subjectsAfter(api, 3 * DAY)).toEqual([ENDED]);
});

test('an unsent reminder is dropped by a ban', async () => {
  const api = await testServer();
  const [admin, { email }] = [await api.user(ADMIN), await api.member()];
  await api.mails();
  api.wait(4 * DAY);
  await api.jobs.reminders.run();
  await admin.post('/admin/users/ban', { email, reason: 'Sharing' });
  expect(await subjectsAfter(api, 0)).toEqual([]);
});
