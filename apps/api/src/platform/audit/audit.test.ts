import { expect, test } from 'vitest';
import { ROUTE_TABLE, seedRouteTargets } from '../../../test/route-table.ts';
import { ADMIN, testServer } from '../../../test/test-server.ts';

/** The table lists every route that is served, so a new write is tested here or fails there. */
const ADMIN_WRITES = ROUTE_TABLE.filter(
  ({ method, statuses }) => method !== 'GET' && statuses.includes(403),
);

/** Their rows in the table are refused, or find nothing to change. Their own tests make them write. */
const IDLE = new Set([
  'PUT /admin/second-factor',
  'DELETE /admin/users/second-factor',
  'POST /admin/signals/result',
  'POST /admin/signals/post',
  'POST /admin/checklist/test',
  'POST /admin/mail/retry',
  'DELETE /admin/mail',
  'POST /admin/staff',
  'POST /admin/move-in',
]);

const startingWith = (text: string) => expect.stringMatching(`^${text}`);

async function office() {
  const api = await testServer();
  await api.member('member@example.com');
  await seedRouteTargets(api);
  return { api, admin: await api.user(ADMIN) };
}

test('every admin write adds one entry: who, when, and a sentence that says what', async () => {
  const { api, admin } = await office();
  const summaries = [];
  const writes = ADMIN_WRITES.filter(({ method, path }) => !IDLE.has(`${method} ${path}`));
  for (const [index, { method, path, input }] of writes.entries()) {
    api.wait(1);
    expect((await admin.call(method, path, input)).status, path).toBe(200);
    const { body } = await admin.get('/admin/audit', { per_page: 1 });
    expect(body, `${method} ${path}`).toMatchObject({
      total: index + 1,
      data: [{ admin: ADMIN, created_at: new Date(api.services.now()).toISOString() }],
    });
    summaries.push(body.data[0].summary);
  }
  expect(summaries).toEqual([
    'Gave member@example.com 30 days of the plan "Monthly".',
    ...['Published signal 1', 'Published signal 2', 'Withdrew signal 1'].map(startingWith),
    ...["Changed the signal desk's settings", 'Made the record page public'].map(startingWith),
    'Gave target@example.com 30 days for 49.00 USD, reference "tx-1".',
    'Took back from target@example.com the grant "Free Trial", with 7 days unused.',
    'Banned target@example.com.',
    'Lifted the ban on target@example.com.',
    'Marked the message of 18 May 2026 from target@example.com as handled.',
    'Answered the message of 18 May 2026 from target@example.com.',
    'Put the plans in this order: Monthly; Free Trial; 2 Months; 3 Months.',
    'Added the plan "Yearly": 399.00 USD every 365 days.',
    expect.stringMatching(/^Changed the plan "Monthly": price from "49.00 USD" to "59.00 USD"; /),
    startingWith('Approved a payment of 48.50 USD from target@example.com for Monthly'),
    startingWith('Refused a payment from target@example.com for Monthly'),
    startingWith('Reordered the payment methods'),
    startingWith('Added the payment method "USDT", with the address "example"'),
    startingWith('Changed the payment method "one": Name from "one" to "Bank"'),
    startingWith('Removed the payment method "two"'),
    'Changed the site settings: name from "S.O" to "Signals"; currency from "USD" to "EUR".',
    'Changed the accent colour to #0a7d5c.',
    'Changed the logo.',
    'Removed the logo.',
    'Saved version 2 of the page "About".',
    // Other test files may have taught this process more languages.
    expect.stringMatching(
      /^Changed the languages: offered from "en, es, pt-BR.*" to "en, es"; signal channel from "en" to "es"\.$/,
    ),
    'Changed the es text of "Signals": Tagline from none to "Con un plan".',
    'Announced "Holiday" to all members, also by mail.',
    'Withdrew the announcement "Holiday".',
    'Changed the welcome video: link from none to "vimeo.com/1".',
    'Reordered the tutorial sections: "two", "one".',
    'Added the tutorial section "Third".',
    'Renamed the tutorial section "one" to "First".',
    'Reordered the lectures of "First": "b", "a".',
    'Added the lecture "Tour" to "First".',
    'Changed the lecture "a": title from "a" to "Tour"; duration from "1:00" to "4:05".',
    'Deleted the lecture "b".',
    'Deleted the tutorial section "two".',
  ]);
});

test('a write whose entry cannot be stored is not made', async () => {
  const { api, admin } = await office();
  await api.db.schema.dropTable('audit_log').execute();
  const before = await api.everything();
  for (const { method, path, input } of ADMIN_WRITES) await admin.call(method, path, input);
  // With the ban undone, lifting it finds nothing to change, and only takes a number.
  await api.db.deleteFrom('counters').execute();
  expect(await api.everything()).toBe(before);
});

test('a refused or repeated write adds no entry, and typed text stays as it was typed', async () => {
  const { admin } = await office();
  const ban = (email: string) => admin.post('/admin/users/ban', { email, reason: '{user} $&' });
  for (const email of [ADMIN, 'nobody@example.com', 'target@example.com', 'target@example.com'])
    await ban(email);
  await admin.post('/admin/users/grant', {
    email: 'target@example.com',
    days: 1,
    amount: 0,
    reference: '{user}',
  });
  expect((await admin.get('/admin/audit')).data).toMatchObject([
    { summary: 'Gave target@example.com 1 day for 0.00 USD, reference "{user}".', reason: null },
    { summary: 'Banned target@example.com.', reason: '{user} $&', area: 'users' },
  ]);
});
