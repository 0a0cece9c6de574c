import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { call, liveSite } from '../test/live-site.ts';
import { startLoad, stored } from '../test/load.ts';
import { atOnce, otherThan, PASSWORD, statusesOf } from '../test/test-server.ts';

const postgres = (...args: string[]) =>
  promisify(execFile)(String(process.env.TEST_DATABASE_CONTROL), args);

/** Passes traffic on to the database until told to lose it, as a broken network does. */
async function startRelay(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port) };
  const state = { isSilent: false };
  const opened: Socket[] = [];
  const relay = createServer((near) => {
    const far = connect(target);
    opened.push(far);
    const pass = (from: Socket, to: Socket) =>
      from
        .on('data', (chunk) => state.isSilent || to.write(chunk))
        .on('error', () => {})
        .on('close', () => state.isSilent || to.destroy());
    pass(near, far);
    pass(far, near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    relay.close();
    for (const socket of opened) socket.destroy();
  });
  url.port = String((relay.address() as AddressInfo).port);
  return { state, url: url.href };
}

test('two instances under one load grant each payment once, mail it once and lose no mark', async () => {
  const site = await liveSite('PostgreSQL');
  const servers = await atOnce(2, () => site.serve());
  const load = await startLoad(
    site,
    servers.map(({ url }) => url),
  );
  await load.advance(100, 20);
  const acknowledged = await load.stop();
  expect(load.refused).toEqual({ dropped: 0, unavailable: 0 });
  expect(await site.query(stored)).toEqual(acknowledged);

  await expect
    .poll(() => site.query((db) => db.selectFrom('outbox').select('id').execute()))
    .toEqual([]);
  const receipts = (await site.mails()).flatMap(({ text }) => text?.match(/pi_\w+/) ?? []);
  expect(receipts.sort()).toEqual(acknowledged.payments);
  expect(servers.map(({ printed }) => printed.stderr)).toEqual(['', '']);
});

test('two instances send one code, and share one count of wrong codes', async () => {
  const site = await liveSite('PostgreSQL');
  const servers = await atOnce(2, () => site.serve());
  const post = (turn: number, path: string, body: object) =>
    call(String(servers[turn % 2]?.url), path, { body });
  const email = 'trader@example.com';
  const signUp = { email, password: PASSWORD, first_name: 'Sample', last_name: 'Trader' };
  const asked = await atOnce(2, (turn) => post(turn, '/auth/register/request-otp', signUp));
  expect(statusesOf(asked)).toEqual([200, 429]);
  await expect.poll(() => site.mails()).toHaveLength(1);

  const code = (await site.mails())[0]?.subject?.slice(0, 6) ?? '';
  const wrong = { email, otp: otherThan(code) };
  const guesses = await atOnce(10, (turn) => post(turn, '/auth/register', wrong));
  expect(statusesOf(guesses)).toEqual([...Array(5).fill(400), ...Array(5).fill(429)]);
  const late = await atOnce(2, (turn) => post(turn, '/auth/register', { email, otp: code }));
  expect(statusesOf(late)).toEqual([429, 429]);
});

test.for(['fast', 'immediate'])(
  'while PostgreSQL restarts (%s) calls are 503s, and afterwards the same server and tokens work',
  async (mode) => {
    const site = await liveSite('PostgreSQL');
    const { url } = await site.serve();
    const load = await startLoad(site, [url]);
    const me = () => call(url, '/auth/me', load.trader);
    await load.advance(20, 3);

    await postgres('stop', '--mode', mode);
    try {
      expect(await me()).toMatchObject({ status: 503, code: 'database_unavailable' });
      await expect.poll(() => load.refused.unavailable).toBeGreaterThan(20);
    } finally {
      await postgres('start');
    }

    await load.advance(20, 3);
    const acknowledged = await load.stop();
    expect((await me()).status).toBe(200);
    expect(load.refused.dropped).toBe(0);
    expect(await site.query(stored)).toEqual(acknowledged);
  },
);

test('a PostgreSQL that stops answering gives 503s rather than a hang, and no write is lost', async () => {
  const site = await liveSite('PostgreSQL');
  const relay = await startRelay(String(site.DATABASE_URL));
  const { url } = await site.serve({ DATABASE_URL: relay.url });
  const load = await startLoad(site, [url]);
  await load.advance(20, 3);

  relay.state.isSilent = true;
  expect(await call(url, '/auth/me', load.trader)).toMatchObject({
    status: 503,
    code: 'database_unavailable',
  });
  relay.state.isSilent = false;

  await load.advance(20, 3);
  const acknowledged = await load.stop();
  expect(await site.query(stored)).toEqual(acknowledged);
});
