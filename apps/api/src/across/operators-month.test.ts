import { expect, test } from 'vitest';
import { testGate } from '../../test/test-gate.ts';
import type { AuditEntry } from '../contract.ts';
import { DAY } from '../platform/runtime/time.ts';

test('an operator’s month needs only the console, and the audit log tells its story', async () => {
  const { api, admin, join, ask, after, settle } = await testGate();
  const email = 'trader@example.com';
  const mailAfter = async (wait: number) => {
    await after(wait);
    await api.jobs.reminders.run();
    return (await api.mails()).at(-1)?.subject;
  };
  const monthly = (await admin.get('/admin/plans')).data[1];
  await admin.put('/admin/plans', { ...monthly, price: '59' });
  const [section] = (await admin.post('/admin/tutorials/sections', { title: 'Start' })).data;
  const lecture = { section_id: section.id, title: 'Tour', link: 'vimeo.com/1', duration: '4:05' };
  await admin.post('/admin/tutorials/lectures', lecture);

  const member = await api.member(email);
  expect((await member.get('/videos/tutorials')).data[0].totalLectures).toBe(1);
  const person = await join(member);
  expect([await mailAfter(4 * DAY), person.isInChannel()]).toEqual([
    'Your S.O plan ends soon',
    true,
  ]);
  expect([await mailAfter(3 * DAY), person.isInChannel()]).toEqual([
    'Your S.O plan has ended',
    false,
  ]);

  await admin.post('/admin/users/grant', { email, days: 30, reference: 'tx-1', amount: '59' });
  await ask(person);
  expect([await mailAfter(DAY), person.isInChannel()]).toEqual(['Your S.O receipt', true]);
  expect((await admin.get('/admin/figures')).data).toMatchObject({
    active: 1,
    revenue: { amount: 5900 },
  });

  await admin.post('/admin/users/ban', { email, reason: 'Shared signals' });
  await settle();
  expect([person.isInChannel(), (await ask(person)).isInChannel()]).toEqual([false, false]);
  const entries: AuditEntry[] = (await admin.get('/admin/audit')).data;
  expect(
    entries.reverse().map((entry) => `${entry.created_at.slice(5, 10)} ${entry.summary}`),
  ).toEqual([
    '05-18 Changed the plan "Monthly": price from "49.00 USD" to "59.00 USD".',
    '05-18 Added the tutorial section "Start".',
    '05-18 Added the lecture "Tour" to "Start".',
    '05-25 Gave trader@example.com 30 days for 59.00 USD, reference "tx-1".',
    '05-26 Banned trader@example.com.',
  ]);
  expect(api.logged).toEqual([]);
});
