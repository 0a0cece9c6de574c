import { existsSync } from 'node:fs';
import { addDays, localDate } from '@app/tracker-kit';
import { expect, onTestFinished, test } from 'vitest';
import { findUser } from '../src/accounts/users.ts';
import { readTotals } from '../src/capabilities/tracker/totals.ts';
import { temporaryFolder } from '../test/test-database.ts';
import { DEMO_READERS } from './seed-languages.ts';
import {
  DEMO_ACCOUNTS,
  DEMO_PASSWORD,
  startDemo,
  type Demo,
  type DemoOptions,
} from './start-demo.ts';

async function openDemo(options: DemoOptions = {}) {
  const demo = await startDemo({ port: 0, ...options });
  onTestFinished(() => demo.close());
  return demo;
}

async function signIn({ url }: Demo, email: string) {
  let token = '';
  const call = async (path: string, body?: object) => {
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
    const init = body ? { method: 'POST', body: JSON.stringify(body) } : {};
    return (await (await fetch(`${url}/api${path}`, { headers, ...init })).json()).data;
  };
  const user = await call('/auth/login', { email, password: DEMO_PASSWORD });
  token = user.access_token;
  return { user, call };
}

test('each printed sign-in is what it says, and the videos play from the demo itself', async () => {
  const demo = await openDemo();
  const sessions = await Promise.all(
    [...Object.values(DEMO_ACCOUNTS), ...DEMO_READERS].map(({ email }) => signIn(demo, email)),
  );
  expect(sessions.map(({ user }) => user)).toMatchObject([
    { is_active_plan: true, active_plan: '3 Months' },
    { active_plan: 'Free Trial', validity: 5 },
    { is_active_plan: false, trial_used: true },
    { is_active_plan: false, trial_used: false },
    { is_admin: true },
    { is_active_plan: true, language: 'pt-BR' },
    { is_active_plan: true, language: 'es' },
  ]);
  expect(await sessions[4]?.call('/auth/users-list?total_users=25&page_number=2')).toHaveLength(7);

  const welcome = await sessions[0]?.call('/videos/welcome-video');
  const [section] = await (await signIn(demo, DEMO_ACCOUNTS.trial.email)).call('/videos/tutorials');
  for (const [path, type] of [
    [welcome.src, 'video/webm'],
    [welcome.thumbnail, 'image/jpeg'],
    [section.lectures[0].src, 'video/webm'],
  ]) {
    expect((await fetch(demo.url + path, { method: 'HEAD' })).headers.get('content-type')).toBe(
      type,
    );
  }
});

test('the member has three months up to yesterday, with losing days, and balances that carry over', async () => {
  const now = Date.now();
  const { db } = (await openDemo({ now: () => now })).server.services;
  const member = await findUser(db, DEMO_ACCOUNTS.member.email);
  const today = localDate(new Date(now));
  const account = { user_id: member?.id ?? '', account_id: 'main' };
  const days = await readTotals(db, account, { from: addDays(today, -100), to: today });
  expect(days.length).toBeGreaterThan(75);
  expect(days.at(-1)?.date).toBe(addDays(today, -1));
  expect(days.filter((day) => day.profit.startsWith('-')).length).toBeGreaterThan(10);
  expect(days.slice(1).map((day) => day.init_balance)).toEqual(
    days.slice(0, -1).map((day) => day.current_balance),
  );
});

test('the checkout page can be cancelled, failed and paid', async () => {
  const demo = await openDemo();
  const { call } = await signIn(demo, DEMO_ACCOUNTS.lapsed.email);
  const press = async (outcome: string) => {
    const { checkout_url } = await call('/payment/create-checkout-session', { plan_id: 'monthly' });
    expect(await (await fetch(checkout_url)).text()).toContain('$49.00');
    const reply = await fetch(checkout_url, {
      method: 'POST',
      body: new URLSearchParams({ outcome }),
      redirect: 'manual',
    });
    return new URL(reply.headers.get('location') ?? '');
  };
  expect((await press('cancel')).href).toBe(`${demo.url}/pricing?checkout=cancelled`);
  const session_id = (await press('fail')).searchParams.get('session_id');
  expect((await call('/payment/confirm', { session_id })).status).toBe('failed');
  expect((await press('pay')).pathname).toBe('/payment-success');
  expect((await call('/auth/me')).validity).toBe(30);
});

test('its own data folder is removed on close, and a given one is kept for the next start', async () => {
  const throwAway = await openDemo();
  await throwAway.close();
  expect(existsSync(throwAway.dataDir)).toBe(false);

  const dataDir = await temporaryFolder();
  const first = await openDemo({ dataDir });
  const { user } = await signIn(first, DEMO_ACCOUNTS.member.email);
  await first.close();
  expect((await signIn(await openDemo({ dataDir }), user.email)).user.id).toBe(user.id);
});

test('the console has examples to show, and a member can join the stand-in channel', async () => {
  const demo = await openDemo();
  const admin = await signIn(demo, DEMO_ACCOUNTS.admin.email);
  expect(await admin.call('/admin/audit')).toHaveLength(6);
  expect(await admin.call('/admin/inbox?status=open')).toHaveLength(2);
  expect(await admin.call('/auth/users-list?status=banned')).toHaveLength(1);
  const { payments } = await admin.call('/admin/users/detail?email=trader13@example.com');
  expect(payments).toMatchObject([{ method: 'card', status: 'refunded' }]);

  const member = await signIn(demo, DEMO_ACCOUNTS.member.email);
  const person = demo.telegram.person();
  await person.start((await member.call('/channel/link', {})).url);
  await demo.server.jobs.channel.run();
  await person.askToJoin(person.invite());
  await demo.server.jobs.channel.run();
  expect(person.isInChannel()).toBe(true);
});
