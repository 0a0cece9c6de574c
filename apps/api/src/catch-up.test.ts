import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startStripeStandIn } from '../test/stripe-stand-in.ts';
import { emptyDatabase, temporaryFolder } from '../test/test-database.ts';
import { ADMIN, testServer, type Client } from '../test/test-server.ts';
import { RENEWING_PLAN } from '../test/test-shop.ts';
import { catchUp } from './catch-up.ts';
import { backUp } from './commands/backup.ts';
import { restore } from './commands/restore.ts';
import { readConfig } from './platform/config/config.ts';

test('a restore brings back the card payments, refunds and buyers since its backup, once', async () => {
  const stripe = await startStripeStandIn();
  onTestFinished(() => stripe.close());
  const settings = { ...stripe.env, PUBLIC_URL: 'https://app.example.com' };
  const lost = await testServer({ ...settings, DATA_DIR: await temporaryFolder() });
  const { now } = lost.services;
  stripe.state.now = now;
  const buy = async (buyer: Client, plan_id: string) =>
    stripe.checkoutAt(
      (await buyer.post('/payment/create-checkout-session', { plan_id })).data.checkout_url,
    );
  const owner = await lost.user(ADMIN);
  await owner.post('/admin/plans', RENEWING_PLAN);
  const [refunded, buyer, subscriber] = [await lost.user(), await lost.user(), await lost.user()];
  const earlier = await buy(refunded, 'monthly');
  stripe.events.push(earlier.pay());
  await refunded.post('/payment/confirm', { session_id: earlier.session.id });
  const file = join(await temporaryFolder(), 'backup.sqlite');
  backUp(lost.services.config, file);

  const [newcomer, odd] = [await lost.user(), await lost.user()];
  const [, monthly] = (await owner.get('/admin/plans')).data;
  stripe.events.push(
    earlier.refund(),
    (await buy(buyer, 'two-months')).pay(),
    (await buy(newcomer, 'monthly')).pay(),
    ...(await buy(subscriber, 'club')).subscribe().events.reverse(),
  );
  await owner.put('/admin/plans', { ...monthly, price: '51' });
  stripe.events.push((await buy(odd, 'monthly')).pay());

  const env = { ...settings, ...(await emptyDatabase()) };
  const config = readConfig(env);
  await restore(config, { file, replace: false });
  const printed: string[] = [];
  const run = () => catchUp(config, { now, log: () => {}, print: (text) => printed.push(text) });
  stripe.state.isDown = true;
  expect((await run())[0]).toContain('Stripe could not be asked');
  stripe.state.isDown = false;
  expect(await run()).toEqual([
    expect.stringContaining('Caught up with Stripe'),
    expect.stringContaining(`${newcomer.email} signed up after the backup`),
    expect.stringContaining(`to ${odd.email} by hand`),
  ]);
  await run();
  expect(printed).toEqual([]);

  const console = (await testServer(env)).clientFor(owner.token);
  const daysOf = async ({ email }: { email: string }) =>
    (await console.get('/admin/users/detail', { email })).data.grants.map(
      (grant: { days_left: number }) => grant.days_left,
    );
  expect(await Promise.all([refunded, buyer, newcomer, subscriber].map(daysOf))).toEqual([
    [0],
    [60],
    [30],
    [30],
  ]);
});
