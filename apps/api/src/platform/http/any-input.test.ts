import { once } from 'node:events';
import { request } from 'node:http';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { ROUTE_TABLE, seedRouteTargets } from '../../../test/route-table.ts';
import { signed, startStripeStandIn } from '../../../test/stripe-stand-in.ts';
import { startTelegramStandIn } from '../../../test/telegram-stand-in.ts';
import { testGate } from '../../../test/test-gate.ts';
import { ADMIN, PASSWORD, testServer } from '../../../test/test-server.ts';
import { testShop } from '../../../test/test-shop.ts';
import { trackerOf } from '../../../test/tracker-calls.ts';
import { issueToken } from '../../accounts/tokens.ts';

const NUMBERS = [0, -1, 0.005, 0.01, 99.99, 1e9, 2 ** 31 - 1, 2 ** 31, 2 ** 53 - 1, 2 ** 63, 1e308];
const DATES = ['0000-01-01', '1969-12-31', '2024-02-29', '2026-02-29', '9999-12-31'];
const TEXTS = ['', ' ', '\0', '\r\n', '%', '_', '\\', "'", '__proto__', 'constructor', '😀', 'İ'];

/** Each number that the document states about a route, and its neighbours, as a value and as a length. */
function edgesOf(operation: object) {
  const stated = JSON.stringify({ ...operation, responses: null }).matchAll(
    /"(?:min|max)\w+":(\d+)/g,
  );
  return [...stated]
    .flatMap(([, limit]) => [-1, 0, 1].map((step) => Number(limit) + step))
    .flatMap((edge) => (edge >= 0 && edge < 10_000 ? [edge, 'é'.repeat(edge)] : [edge]));
}

function valuesFor(operation: object) {
  const edges = [...NUMBERS, ...NUMBERS.map(String), ...DATES, ...TEXTS, ...edgesOf(operation)];
  return fc.oneof(
    { arbitrary: fc.constantFrom<unknown>(...edges), weight: 4 },
    fc.jsonValue({ maxDepth: 2 }),
    fc.string({ unit: 'binary' }),
  );
}

test('no malformed or boundary input to any route in the OpenAPI document gives a 500', async () => {
  const stripe = await startStripeStandIn();
  const telegram = await startTelegramStandIn();
  onTestFinished(() => stripe.close());
  onTestFinished(() => telegram.close());
  const api = await testServer({ ...stripe.env, ...telegram.env });
  const admin = await api.member(ADMIN);
  await trackerOf(admin).plan();
  await api.member('member@example.com');
  await seedRouteTargets(api);
  const headers = {
    'content-type': 'application/json',
    'x-telegram-bot-api-secret-token': telegram.env.TELEGRAM_WEBHOOK_SECRET,
  };

  const paths: Record<string, Record<string, object>> = (await admin.get('/openapi.json')).body
    .paths;
  expect(Object.values(paths).flatMap(Object.keys)).toHaveLength(ROUTE_TABLE.length);
  for (const { method, path, input = {} } of ROUTE_TABLE) {
    const operation = paths[`/api${path}`]?.[method.toLowerCase()];
    if (!operation) throw new Error(`${method} ${path} is not in the document.`);
    const client = api.clientFor(await issueToken(api.db, admin.id, api.services.now()));
    // A good request with one field changed gets furthest. A stale id would stop it early.
    const good = { ...input, revision: undefined, request_id: undefined };
    const fields = Object.keys(input);
    const property = fc.asyncProperty(
      fc.constantFrom(...fields, 'unasked'),
      valuesFor(operation),
      async (field, value) => {
        await api.db.deleteFrom('throttles').execute();
        const text = typeof value === 'string' ? value : JSON.stringify(value);
        const body = field === 'unasked' ? value : { ...good, [field]: value };
        const { status } = await (method === 'GET'
          ? client.get(path, { ...input, [field]: text })
          : client.call(method, path, undefined, { payload: JSON.stringify(body), headers }));
        expect(status, `${method} ${path}`).toBeLessThan(500);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 4 + 12 * fields.length, endOnFailure: true });
  }
  // The unsigned calls to Stripe's webhook are logged, and nothing else is.
  expect([...new Set(api.logged)]).toEqual([expect.stringMatching(/^A webhook call was refused/)]);
}, 300_000);

/** Every way to replace one field of `good`, at any depth, by `value`. */
function withOneField(good: object, value: unknown): object[] {
  return Object.entries(good).flatMap(([key, inner]) =>
    [value, ...(inner && typeof inner === 'object' ? withOneField(inner, value) : [])].map(
      (changed) => ({ ...good, [key]: changed }),
    ),
  );
}

/** For calls that a secret or a code guards, which the test above never gets past. */
async function expectNoCrash(good: object, send: (body: object) => Promise<{ status: number }>) {
  const property = fc.asyncProperty(valuesFor({}), fc.nat(), async (value, pick) => {
    const bodies = withOneField(good, value);
    const body = bodies[pick % bodies.length] ?? good;
    expect((await send(body)).status, JSON.stringify(body)).toBeLessThan(500);
  });
  await fc.assert(property, {
    seed: 1,
    numRuns: 6 * withOneField(good, 0).length,
    endOnFailure: true,
  });
}

test('nor does a signed Stripe event with a malformed field', async () => {
  const { api, checkOut } = await testShop();
  const checkout = await checkOut();
  for (const event of [checkout.pay(), checkout.refund(100), checkout.dispute()]) {
    await expectNoCrash(event, (body) =>
      api.guest.post('/payment/webhook', undefined, signed(body)),
    );
  }
}, 100_000);

test('nor does a Telegram update with the right secret', async () => {
  const { api, telegram } = await testGate();
  const headers = { 'x-telegram-bot-api-secret-token': telegram.env.TELEGRAM_WEBHOOK_SECRET };
  const [chat, from] = [{ id: Number(telegram.env.TELEGRAM_CHANNEL_ID) }, { id: 7 }];
  let update_id = 0;
  for (const part of [
    { message: { chat: { ...from, type: 'private' }, text: '/start token' } },
    { chat_join_request: { chat, from, invite_link: { creator: from } } },
    { chat_member: { chat, new_chat_member: { status: 'member', user: from } } },
  ]) {
    await expectNoCrash(part, (body) =>
      api.guest.post('/channel/webhook', { update_id: (update_id += 1), ...body }, { headers }),
    );
  }
}, 100_000);

test('nor does a sign-up that goes through to its account, or an Idempotency-Key', async () => {
  const api = await testServer({ IP_RATE_LIMIT: 'off' });
  let count = 0;
  await expectNoCrash(
    { first_name: 'Sample', last_name: 'Trader', password: PASSWORD },
    async (body) => {
      const email = `trader${(count += 1)}@example.com`;
      const asked = await api.guest.post('/auth/register/request-otp', { ...body, email });
      return asked.status === 200
        ? api.guest.post('/auth/register', { email, otp: await api.lastCode() })
        : asked;
    },
  );
  const admin = await api.user(ADMIN);
  for (const key of ['', ' ', '%_\\', 'é', 'k'.repeat(10_000)]) {
    const headers = { 'idempotency-key': key };
    const reply = await admin.post(
      '/payment/update-package',
      { email: ADMIN, plan_id: 'monthly' },
      { headers },
    );
    expect(reply.status).toBeLessThan(500);
  }
}, 100_000);

test.each([
  ['its length declared', { 'content-length': 100_000_000 }, 1000],
  ['no length declared', { 'transfer-encoding': 'chunked' }, 1_000_001],
])('a 100 MB body with %s is refused before the rest of it is sent', async (_, length, start) => {
  const url = await (await testServer({ PORT: '0' })).listen();
  for (const path of ['/api/auth/login', '/api/payment/webhook']) {
    const headers = { 'content-type': 'application/json', ...length };
    // The server hangs up on the rest, which may reach us as a reset after the reply.
    const upload = request(url + path, { method: 'POST', headers }).on('error', () => {});
    upload.write(' '.repeat(path.endsWith('login') ? Math.min(start, 100_001) : start));
    const [reply] = await once(upload, 'response');
    expect([reply.statusCode, reply.headers.connection]).toEqual([413, 'close']);
    upload.destroy();
  }
});
