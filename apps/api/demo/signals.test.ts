import { expect, onTestFinished, test } from 'vitest';
import { verify } from '../src/commands/verify.ts';
import { call } from '../test/live-site.ts';
import { playSignal } from './live-signals.ts';
import { DEMO_ACCOUNTS, DEMO_PASSWORD, startDemo } from './start-demo.ts';

test('the demo has weeks of example signals that verify, and plays one from its notice to its result', async () => {
  let now = Date.parse('2026-05-18T09:00:00Z');
  const demo = await startDemo({ port: 0, now: () => now, print: () => {} });
  onTestFinished(() => demo.close());
  const { data: record } = await call(demo.url, '/signals/record?per_page=1000');
  expect(record).toMatchObject({ has_examples: true, totals: { withdrawn: 1, unsettled: 1 } });
  expect(record.total).toBeGreaterThan(150);
  expect(record.signals.filter(({ is_example }: { is_example: boolean }) => !is_example)).toEqual(
    [],
  );
  // The example must not advertise a profit.
  expect(Number(record.totals.flat_net)).toBeLessThan(0);

  const body = { email: DEMO_ACCOUNTS.member.email, password: DEMO_PASSWORD };
  const token = (await call(demo.url, '/auth/login', { body })).data.access_token;
  const newest = async () => (await call(demo.url, '/signals', { token })).data[0];
  await playSignal(demo.server.services, async (time) => {
    expect(await newest()).toMatchObject({ entry_at: '2026-05-18T09:00:45.000Z', attempts: null });
    await expect.poll(() => demo.telegram.posts[0]?.text).toContain('Example signal');
    now += time;
  });
  expect((await newest()).results).toHaveLength(1);
  expect(await verify(demo.url, undefined)).toContain('invented examples');
});
