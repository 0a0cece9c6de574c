import fc from 'fast-check';
import { expect, test } from 'vitest';
import { statusesOf } from '../../../test/test-server.ts';
import { testShop } from '../../../test/test-shop.ts';
import { trackerOf } from '../../../test/tracker-calls.ts';
import { DAY } from '../../platform/runtime/time.ts';

test("a full refund takes back that grant's unused days and no others; a partial one takes none", async () => {
  const { api, buyer, checkOut, deliver, daysLeft } = await testShop();
  const monthly = await checkOut('monthly');
  await deliver(monthly.pay());
  await deliver((await checkOut('two-months')).pay());
  api.wait(10 * DAY);

  const partial = monthly.refund(1000);
  await deliver(partial);
  expect(await daysLeft()).toBe(80);
  for (const event of [monthly.refund(), monthly.refund(), partial]) await deliver(event);
  expect(await buyer.me()).toMatchObject({ validity: 60, active_plan: '2 Months' });
  expect((await monthly.confirm()).data.status).toBe('reversed');
});

test.each([
  ['won', 20],
  ['warning_closed', 20],
  ['lost', 0],
] as const)(
  'a dispute suspends access at once, and closing as %s leaves %i days',
  async (outcome, days) => {
    const { api, buyer, checkOut, deliver, daysLeft } = await testShop();
    const checkout = await checkOut();
    await deliver(checkout.pay());
    api.wait(10 * DAY);
    await deliver(checkout.dispute());
    expect((await trackerOf(buyer).read()).status).toBe(402);
    api.wait(15 * DAY);
    await deliver(checkout.closeDispute(outcome));
    expect(await daysLeft()).toBe(days);
    expect((await trackerOf(buyer).read()).status).toBe(days ? 200 : 402);
  },
);

test.each(['refund', 'dispute'] as const)(
  'a %s that arrives before its payment still counts',
  async (news) => {
    const { checkOut, deliver } = await testShop();
    const checkout = await checkOut();
    const payment = checkout.pay();
    await deliver(checkout[news]());
    await deliver(payment);
    expect((await checkout.confirm()).data).toMatchObject({
      status: 'reversed',
      user: { is_active_plan: false },
    });
  },
);

test('the order, repetition and overlap of events never change the outcome', async () => {
  const { checkOut, deliver, daysLeft } = await testShop();
  const stories = fc.record({
    isRefunded: fc.boolean(),
    dispute: fc.constantFrom('none', 'open', 'won', 'lost'),
    order: fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7], { minLength: 8 }),
    isParallel: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(stories, async ({ isRefunded, dispute, order, isParallel }) => {
      const before = await daysLeft();
      const checkout = await checkOut();
      const events = [checkout.pay(), checkout.refund(isRefunded ? 4900 : 100)];
      if (dispute !== 'none') events.push(checkout.dispute());
      if (dispute === 'won' || dispute === 'lost') events.push(checkout.closeDispute(dispute));

      const replies = [];
      for (const event of order.flatMap((index) => events[index % 4] ?? [])) {
        replies.push(deliver(event));
        if (!isParallel) await replies.at(-1);
      }
      expect(new Set(statusesOf(await Promise.all(replies)))).toEqual(new Set([200]));
      const isKept = !isRefunded && (dispute === 'none' || dispute === 'won');
      expect(await daysLeft()).toBe(before + (isKept ? 30 : 0));
    }),
    { seed: 1, numRuns: 30 },
  );
});
