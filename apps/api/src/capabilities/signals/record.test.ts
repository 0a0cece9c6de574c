import { createHash } from 'node:crypto';
import { checkChain, summarizeSignals, type Signal } from '@app/tracker-kit/signals';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ROUTE_TABLE } from '../../../test/route-table.ts';
import { deskOf, SIGNAL } from '../../../test/test-desk.ts';
import { testGate } from '../../../test/test-gate.ts';
import { ADMIN, atOnce, statusesOf, testServer } from '../../../test/test-server.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../platform/runtime/time.ts';

async function openDesk() {
  const api = await testServer();
  const admin = await api.user(ADMIN);
  return { api, admin, ...deskOf(api, admin) };
}

test('the record counts first entries, takes no result for a loss, and sets the gales beside their money', async () => {
  const { api, play, publish, withdraw, record, inSeconds } = await openDesk();
  await withdraw(await publish({ entry_at: inSeconds(30) }));
  await play(['win']);
  await play(['loss', 'loss', 'win']);
  await play(['tie']);
  api.wait(14 * DAY + HOUR);
  await play(null, { asset: 'Gold', otc: false, gales: 1, payout: '70' });
  await publish({ asset: 'Secret' });

  const { totals, rates, by_month, by_asset, by_hour, signals, total } = await record();
  expect(totals).toEqual({
    signals: 4,
    withdrawn: 1,
    unsettled: 1,
    wins: 1,
    losses: 2,
    ties: 1,
    wins_with_gales: 2,
    flat_net: '-1.15',
  });
  // With gales: 0.85, then −1 − 2 + 3.40, then 0, then −1 − 2.
  expect(rates).toEqual({
    win_percent: '33.33',
    interval: { low_percent: '6.15', high_percent: '79.23' },
    break_even_percent: '55.56',
    gale_win_percent: '66.67',
    gale_net: '-1.75',
  });
  const nets = (rows: (typeof by_month)[]) => rows.map((row) => [row.key, row.totals.flat_net]);
  expect([by_month, by_asset, by_hour].flatMap(nets)).toEqual([
    ['2026-05', '-0.15'],
    ['2026-06', '-1.00'],
    ['Gold', '-1.00'],
    ['NZD/CHF OTC', '-0.15'],
    ['09', '-0.15'],
    ['10', '-1.00'],
  ]);
  expect([total, signals.map(({ number }: Signal) => number)]).toEqual([5, [5, 4, 3, 1, 2]]);

  const period = { from: '2026-05-18T09:00:30Z', to: '2026-05-19T00:00:00Z', order: 'oldest' };
  expect(await record({ ...period, per_page: '2', page_number: '2' })).toMatchObject({
    signals: [{ number: 4 }],
    total: 3,
    total_pages: 2,
  });
});

test("the operator's switch hides the page only", async () => {
  const { api, admin, play, record, chain } = await openDesk();
  await play(['win']);
  expect([(await record()).is_page_on, (await chain()).length]).toEqual([false, 2]);
  await admin.put('/admin/signals/record-page', { is_on: true });
  expect((await api.guest.get('/signals/record-page')).data).toEqual({ is_on: true });
});

test('each hash is that of the one before and the body, which is salted and names nobody', async () => {
  const { admin, play, chain } = await openDesk();
  await play(['win'], { note: 'For Sample, who asked' });
  let prev_hash = '0'.repeat(64);
  for (const [index, link] of (await chain()).entries()) {
    const hash = createHash('sha256').update(`${prev_hash}\n${link.body}`).digest('hex');
    expect(link).toEqual({ position: index + 1, prev_hash, hash, body: expect.any(String) });
    expect(JSON.parse(link.body ?? '').salt).toMatch(/^[\da-f]{32}$/);
    for (const personal of [admin.id, ADMIN, 'Sample']) expect(link.body).not.toContain(personal);
    prev_hash = hash;
  }
});

test('no route tells a coming, live or withdrawn signal to someone without a plan, until its time is over', async () => {
  const { api, admin, telegram } = await testGate();
  const { publish, withdraw, result, chain } = deskOf(api, admin);
  const lapsed = await api.member();
  api.wait(8 * DAY);
  const secret = { entry_at: '2026-05-26T09:07:43.000Z', note: 'A whisper' };
  telegram.state.isDown = true;
  const id = await publish(secret);
  await withdraw(await publish(secret), 'A murmur');

  const outsiders = [api.guest, lapsed, await api.user()];
  const heard = async () => {
    const replies = [];
    for (const { method, path, input } of ROUTE_TABLE.filter((row) => row.method === 'GET')) {
      for (const outsider of outsiders)
        replies.push((await outsider.call(method, path, input)).raw);
    }
    // Nor do the logs, which outlive a plan and are read by others.
    replies.push((await admin.get('/admin/audit')).raw, api.logged);
    return [...new Set(replies.join().match(/NZD|09:07:43|whisper|murmur/g))].sort();
  };
  expect(await heard()).toEqual([]);
  api.wait(10 * MINUTE + 43 * SECOND - 1);
  expect(await heard()).toEqual([]);

  await result(id, ['win']);
  expect((await chain()).map(({ body }) => body !== null)).toEqual([true, false, false, true]);
  api.wait(1);
  expect(await heard()).toEqual(['09:07:43', 'NZD', 'murmur']);
});

test('two desks on two instances write one chain', async () => {
  const { api, admin, record, chain } = await openDesk();
  const other = await testServer(api.env);
  const desks = [admin, other.clientFor(admin.token)];
  // On SQLite, instances in one process would wait for each other's lock on the same thread.
  const send = (index: number) =>
    deskOf(api, desks[index % 2] ?? admin).send({ id: `signal-${index >> 1}` });
  const replies = api.env.DATABASE_URL ? await atOnce(40, send) : [];
  while (replies.length < 40) replies.push(await send(replies.length));
  expect(new Set(statusesOf(replies))).toEqual(new Set([200]));

  api.wait(HOUR);
  const links = await chain();
  const readLinks = async (after: number) => links.slice(after);
  expect(await checkChain({ readLinks, record: await record() })).toMatchObject({
    fault: null,
    head: { position: 20 },
  });
  expect(new Set(links.map(({ body }) => JSON.parse(body ?? '').number)).size).toBe(20);
});

test('whatever the desk does, the running sums are those of the signals, and the chain check passes', async () => {
  const { api, admin, publish, result, withdraw, record, chain, inSeconds } = await openDesk();
  const ids: string[] = [];
  const step = fc.record({
    action: fc.constantFrom('publish', 'result', 'result', 'withdraw', 'wait'),
    pick: fc.nat(3),
    attempts: fc.constantFrom(['win'], ['tie'], ['loss'], ['loss', 'win'], ['loss', 'loss']),
    seconds: fc.nat(150),
    payout: fc.integer({ min: 1, max: 9999 }),
  });
  for (const { action, pick, attempts, seconds, payout } of fc.sample(step, {
    seed: 13,
    numRuns: 100,
  })) {
    const id = ids.at(-1 - pick) ?? 'none';
    const terms = { asset: `${SIGNAL.asset}${pick}`, gales: pick % 2, payout: payout / 100 };
    if (action === 'publish') ids.push(await publish({ ...terms, entry_at: inSeconds(seconds) }));
    if (action === 'result') await result(id, attempts, 'Corrected');
    if (action === 'withdraw') await withdraw(id);
    if (action === 'wait') api.wait(seconds * SECOND);

    const [shown, links] = [await record({ per_page: '100' }), await chain()];
    const all = (await admin.get('/admin/signals')).data.signals;
    expect(shown).toMatchObject(summarizeSignals(all, api.services.now()));
    expect(shown.total).toBe(shown.signals.length);
    const readLinks = async (after: number) => links.slice(after);
    expect((await checkChain({ readLinks, record: shown })).fault).toBeNull();
  }
  const { totals } = await record();
  expect(Math.min(totals.withdrawn, totals.unsettled, totals.wins + totals.ties)).toBeGreaterThan(
    0,
  );
});
