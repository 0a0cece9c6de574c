// Run once for each release: npx tsx apps/api/test/releases/make-release-database.ts
// Writes VERSION.sqlite, with a row in every table, and VERSION.json, what this release read from it.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { TOTP } from 'otpauth';
import manifest from '../../../../package.json' with { type: 'json' };
import { seedRenewals } from '../../demo/seed-renewals.ts';
import { DEMO_ACCOUNTS, DEMO_PASSWORD, startDemo } from '../../demo/start-demo.ts';
import { backUp } from '../../src/commands/backup.ts';
import { queueMail } from '../../src/platform/outbox/outbox.ts';
import { DAY } from '../../src/platform/runtime/time.ts';
import { logoPictures } from '../png.ts';

const NOW = Date.parse('2026-05-18T09:00:00Z');
const READS = {
  [DEMO_ACCOUNTS.member.email]: [
    '/auth/me',
    '/tracker/win-rate',
    '/tracker/get/day/session?date=2026-06-01',
    '/tracker/history?from=2026-05-10&to=2026-05-16',
    '/videos/tutorials',
    '/signals/record?per_page=5',
    '/tracker/accounts',
    '/tracker/imports',
    '/tracker/mappings',
    '/announcements',
    '/site/page?slug=terms',
    '/tracker/plans',
    '/tracker/limits',
    '/tracker/limit-breaches?from=2026-05-01&to=2026-05-31',
    '/tracker/history?from=2026-05-10&to=2026-05-17&account_id=practice',
    '/tracker/get/day/session?date=2026-05-16&account_id=practice',
  ],
  [DEMO_ACCOUNTS.admin.email]: ['/admin/figures', '/admin/audit', '/admin/plans'],
};

const demo = await startDemo({ port: 0, now: () => NOW, print: () => undefined });
try {
  const { app, jobs, services } = demo.server;
  const call = async (path: string, token = '', payload?: object, verb?: 'PUT') => {
    const headers = { authorization: `Bearer ${token}` };
    const method = verb ?? (payload ? 'POST' : 'GET');
    const reply = await app.inject({ method, url: `/api${path}`, headers, payload });
    if (reply.statusCode !== 200) throw new Error(`${path}: ${reply.body}`);
    return reply.json().data;
  };
  const password = DEMO_PASSWORD;
  const signIn = async (email: string): Promise<string> =>
    (await call('/auth/login', '', { email, password })).access_token;

  // What the demo's example data leaves out.
  await seedRenewals(demo);
  const member = await signIn(DEMO_ACCOUNTS.member.email);
  const day = { ...(await call('/tracker/previous-day?date=2026-05-18', member)), revision: null };
  const date = '2026-06-01';
  await call('/tracker/initiate-update/session', member, { ...day, date, day: undefined });
  await call('/tracker/mark-session', member, { date, marking_type: 'loss', request_id: 'one' });
  const mark = { id: 'own', at: '2026-06-01T18:00:00-03:00', marking_type: 'closed', stake: '16' };
  const changes = [
    { type: 'plan', settings: { ...day, method: 'recover' } },
    { type: 'add', mark: { ...mark, returned: '2.10', asset: 'EUR/USD OTC', direction: 'up' } },
    { type: 'note', note: 'Closed early' },
  ].map((change, id) => ({ ...change, id: String(id), date }));
  await call('/tracker/changes', member, { changes });
  const names = { first_name: 'Sample', last_name: 'Applicant' };
  await call('/auth/register/request-otp', '', { ...names, email: 'late@example.com', password });
  const person = demo.telegram.person();
  await person.start((await call('/channel/link', member, {})).url);
  await jobs.channel.run();
  await person.askToJoin(person.invite());
  await jobs.channel.run();
  await call('/channel/link', await signIn(DEMO_ACCOUNTS.trial.email), {});
  const second = demo.telegram.person();
  await second.start((await call('/channel/link', member, {})).url);
  await jobs.channel.run();
  await second.askToJoin(second.invite());
  await jobs.channel.run();
  const signal = { id: 'one', asset: 'EUR/USD', otc: true, direction: 'up', payout: '85' };
  await call('/admin/signals', await signIn(DEMO_ACCOUNTS.admin.email), {
    ...signal,
    expiry_seconds: 60,
    gales: 1,
  });
  await Promise.all([jobs.signalPosts.run(), jobs.pushes.run(), call('/signals/push/key', member)]);
  // Of no real service, so that a test that opens this database can never send to it.
  const device = { endpoint: 'https://push.example/one', p256dh: '', auth: '', time_zone: 'UTC' };
  const { user_id, token_hash } = await services.db
    .selectFrom('tokens')
    .selectAll()
    .executeTakeFirstOrThrow();
  await services.db
    .insertInto('push_subscriptions')
    .values({ id: 'one', user_id, token_hash, ...device, created_at: NOW })
    .execute();
  const buyer = await signIn(DEMO_ACCOUNTS.lapsed.email);
  const order = await call('/payment/create-checkout-session', buyer, { plan_id: 'monthly' });
  const checkout = demo.stripe.checkoutAt(order.checkout_url);
  await demo.stripe.send(checkout.pay());
  await demo.stripe.send(checkout.dispute());
  const careful = await signIn(DEMO_ACCOUNTS.trial.email);
  const factor = '/auth/second-factor/authenticator';
  const { ticket, secret } = await call(factor, careful, { password });
  const code = new TOTP({ secret }).generate({ timestamp: NOW });
  await call(factor, careful, { ticket, code }, 'PUT');
  const former = { user_id: (await call('/auth/me', careful)).id, email: 'former@example.com' };
  await services.db
    .insertInto('former_emails')
    .values({ ...former, changed_at: NOW })
    .execute();
  const owner = await signIn(DEMO_ACCOUNTS.admin.email);
  await call('/admin/pages', owner, { slug: 'terms', markdown: '## Ours', version: 1 }, 'PUT');
  await call('/admin/brand/logo', owner, await logoPictures(), 'PUT');
  await call('/admin/brand/accent', owner, { accent: '#0a7d5c' }, 'PUT');
  await call('/announcements/mail', member, { by_mail: false }, 'PUT');
  await jobs.outbox.run();
  const mail = { to: 'late@example.com', subject: 'Waiting', text: 'Not sent yet.' };
  await queueMail(services.db, { ...mail, language: null }, NOW + DAY);

  const readers = [];
  for (const [email, paths] of Object.entries(READS)) {
    const token = await signIn(email);
    const replies = await Promise.all(paths.map(async (path) => [path, await call(path, token)]));
    readers.push({ email, password, token, replies: Object.fromEntries(replies) });
  }

  for (const { name } of await services.db.introspection.getTables()) {
    const row = await services.db
      .selectFrom(name as 'users')
      .selectAll()
      .executeTakeFirst();
    if (!row) throw new Error(`The table ${name} is empty. Give it a row in this script.`);
  }
  // A backup refuses a name that is taken, so a released database is never written over.
  const file = join(import.meta.dirname, `${manifest.version}.sqlite`);
  console.log(backUp(services.config, file));
  // Small pages, because most tables hold one row.
  new Sqlite(file).exec('pragma page_size = 1024; vacuum').close();
  writeFileSync(file.replace(/sqlite$/, 'json'), `${JSON.stringify(readers, null, 2)}\n`);
} finally {
  await demo.close();
}
