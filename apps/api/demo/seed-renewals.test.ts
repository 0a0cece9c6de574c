import { expect, onTestFinished, test } from 'vitest';
import { seedRenewals } from './seed-renewals.ts';
import { startDemo } from './start-demo.ts';

test('the demo sells a plan that renews, and has a subscriber to it', async () => {
  const demo = await startDemo({ port: 0, print: () => undefined });
  onTestFinished(() => demo.close());
  await seedRenewals(demo);
  const subscriptions = demo.server.services.db.selectFrom('subscriptions').selectAll();
  expect(await subscriptions.execute()).toMatchObject([
    { plan_name: 'Membership', must_cancel: 0, paid_until: expect.any(Number) },
  ]);
});
