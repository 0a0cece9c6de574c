import { expect, test } from 'vitest';
import { ROUTE_TABLE } from '../../../test/route-table.ts';
import { ADMIN, testServer } from '../../../test/test-server.ts';
import { trackerOf } from '../../../test/tracker-calls.ts';

const JSON_TYPE = { 'content-type': 'application/json' };
const ROUTES = ROUTE_TABLE.filter((route) => route.input);

const BAD_TEXT = ['a\0b', 'x'.repeat(6000)];
const BAD_JSON = [...BAD_TEXT, 'a\ud800b', -1, 1e308, true, ['a'], { toString: 'a' }];
const OPTIONAL = new Set([
  'POST /admin/announcements by_mail',
  'attempt_id',
  'purpose',
  'last_name',
  'terms_version',
  'day',
  'revision',
  'request_id',
  'stop_loss',
  'stripe_product_id',
  'account_id',
  'POST /tracker/accounts id',
  'POST /tracker/plans id',
  'shown',
  'renews',
  'POST /admin/plans is_popular',
  'POST /admin/plans status',
  'PUT /admin/plans days',
  'PUT /admin/plans status',
  'quote_id',
  'POST /admin/claims/approve amount',
  'POST /admin/move-in preview',
  'opening_balance',
  'import_id',
  'file_name',
  'POST /tracker/import preview',
  'weekly_loss',
  'pause_after',
  'pause_minutes',
  'entry_at',
  'POST /admin/signals note',
  'POST /admin/signals/result reason',
  'PUT /admin/signals/settings gales',
  'PUT /admin/signals/settings expiry_seconds',
  'PUT /admin/signals/settings payout',
  'PUT /tracker/limits from',
]);
const MAY_BE_EMPTY =
  /^(\w+_url|accent|markdown|note|file_name|instructions|description|tagline|office_address)$/;

const BODY_LIMITS: Record<string, number> = {
  '/admin/brand/logo': 4_200_000,
  '/admin/pages': 301_000,
  '/admin/texts': 301_000,
  '/tracker/import': 1_000_000,
};

/** An admin with a plan and a planned day, who may call everything. */
async function insider() {
  const api = await testServer();
  const client = await api.member(ADMIN);
  await trackerOf(client).plan();
  return { api, client };
}

test('bad input in any field of any route is a 422 that names the field, and changes nothing', async () => {
  const { api, client } = await insider();
  const before = await api.everything();
  for (const { method, path, input = {} } of ROUTES) {
    for (const field of Object.keys(input)) {
      const isOptional =
        OPTIONAL.has(field) ||
        OPTIONAL.has(`${method} ${path} ${field}`) ||
        (field === 'broker_percent' && path.includes('mark'));
      const values =
        method === 'GET'
          ? [...BAD_TEXT, ['1', '2']]
          : [...BAD_JSON, ...(isOptional ? [] : ['', null, undefined])];
      const mayBeEmpty = MAY_BE_EMPTY.test(field) || path.endsWith('welcome-video');
      // A flag, a list or an object is not bad input where one is asked for.
      const isGood = (value: unknown) =>
        (value === '' && mayBeEmpty) ||
        (value === BAD_TEXT[1] && field === 'markdown') ||
        (value === true && input[field] === true) ||
        (value === null && input[field] === null) ||
        (Array.isArray(value) && Array.isArray(input[field])) ||
        (value?.constructor === Object && input[field]?.constructor === Object);
      for (const value of values.filter((candidate) => !isGood(candidate))) {
        const { status, body } = await client.call(method, path, { ...input, [field]: value });
        const label = `${path} ${field}=${JSON.stringify(value)?.slice(0, 20)}`;
        expect.soft([status, Object.keys(body.errors ?? {})], label).toEqual([422, [field]]);
        expect.soft(body.message, label).not.toMatch(/Invalid input|expected/);
      }
    }
  }
  expect(await api.everything()).toBe(before);
});

test('a body that is broken, not JSON, not an object or too large is refused on every route', async () => {
  const { api, client } = await insider();
  const before = await api.everything();
  const bodies = [
    ['{"email":', JSON_TYPE, 400, 'bad_json'],
    [Buffer.from([0x22, 0xff, 0x22]), JSON_TYPE, 400, 'bad_json'],
    ['email=a', { 'content-type': 'application/x-www-form-urlencoded' }, 400, 'bad_json'],
    ['{}', {}, 400, 'bad_json'],
    ['[]', JSON_TYPE, 422, 'validation_failed'],
    ['null', JSON_TYPE, 422, 'validation_failed'],
    ['', JSON_TYPE, 422, 'validation_failed'],
    ['{"__proto__":{"email":"a@example.com"}}', JSON_TYPE, 422, 'validation_failed'],
    ['['.repeat(40_000) + ']'.repeat(40_000), JSON_TYPE, 422, 'validation_failed'],
  ] as const;
  for (const { method, path } of ROUTES.filter((route) => route.method !== 'GET')) {
    const limit = BODY_LIMITS[path] ?? 100_000;
    const tooLarge = [`"${'x'.repeat(limit)}"`, JSON_TYPE, 413, 'body_too_large'] as const;
    for (const [payload, headers, status, code] of [...bodies, tooLarge]) {
      const reply = await client.call(method, path, undefined, { payload, headers });
      expect
        .soft([reply.status, reply.code], `${path} ${String(payload).slice(0, 20)}`)
        .toEqual([status, code]);
    }
  }
  expect(await api.everything()).toBe(before);
});

test('a webhook may be up to 1 MB', async () => {
  const { guest } = await testServer();
  const send = (size: number) =>
    guest.post('/payment/webhook', undefined, { payload: 'x'.repeat(size), headers: JSON_TYPE });
  expect((await send(1_000_000)).code).toBe('payments_not_set_up');
  expect((await send(1_000_001)).status).toBe(413);
});

test.each(['application/json', 'application/x-www-form-urlencoded'])(
  'signing out with an empty %s body works',
  async (type) => {
    const user = await (await testServer()).user();
    expect(
      (await user.post('/auth/logout', undefined, { headers: { 'content-type': type } })).status,
    ).toBe(200);
  },
);
