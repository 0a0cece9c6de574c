import { randomUUID } from 'node:crypto';
import readWorkbook from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { englishIn, PSEUDO } from '../../test/pseudo-language.ts';
import { ROUTE_TABLE, seedRouteTargets } from '../../test/route-table.ts';
import { ADMIN, atOnce, MONDAY, PASSWORD, testServer } from '../../test/test-server.ts';
import { trackerOf } from '../../test/tracker-calls.ts';

/** Every text in a value, with its path. */
function textsIn(value: unknown, path = ''): [path: string, text: string][] {
  if (typeof value === 'string') return [[path, value]];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => textsIn(inner, `${path}.${key}`));
}

/** What the test's people typed, which stays as it is. */
const TYPED = [
  ...textsIn(ROUTE_TABLE.map(({ input }) => input))
    .map(([, text]) => text)
    .filter((text) => /[A-Z ]/.test(text)),
  'User',
];

const NAMES = [
  'Stripe',
  'Telegram',
  'SQLite',
  'PostgreSQL',
  'YouTube',
  'Vimeo',
  'Quotex',
  'S.O Tracker',
];

/** Data that is given as it is stored, by route and field. */
const AS_STORED = [
  /^\/admin\/audit .*summary$/,
  /^\/auth\/account\/export \.(?!message|errors)/,
  // What the operator edits, in the language that they wrote it in.
  /^\/admin\/(plans|pages|site|texts)\S* \.data/,
  /accent_css$|revision$|\.(languages|available|offered)\.\d+$|\.language$/,
];

async function office() {
  const api = await testServer();
  const owner = await api.member(ADMIN);
  await trackerOf(owner).plan();
  await trackerOf(owner).mark('complete');
  await api.member('member@example.com');
  await seedRouteTargets(api);
  return { api, owner, reader: api.clientFor(owner.token, PSEUDO) };
}

test('no route leaves English in a message, a field error or a sentence of its data', async () => {
  const { api, reader } = await office();
  const guest = api.clientFor(undefined, PSEUDO);
  const left: string[] = [];
  for (const { method, path, input = {} } of ROUTE_TABLE) {
    if (path === '/openapi.json') continue;
    const spoilt = Object.keys(input).flatMap((field) =>
      (method === 'GET' ? ['?'] : [[{}], '?']).map((value) => ({ ...input, [field]: value })),
    );
    const replies = [await guest.call(method, path), await reader.call(method, path, input)];
    for (const each of spoilt) replies.push(await reader.call(method, path, each));
    for (const [where, text] of replies.flatMap(({ body }) => textsIn(body))) {
      if (AS_STORED.some((kept) => kept.test(`${path} ${where}`))) continue;
      const isMessage = /^\.(message$|errors\.)/.test(where);
      const isEnglish = isMessage
        ? !/[^ -~]/.test(text)
        : // In data, a code is one word in lower case.
          /[A-Z ]/.test(text) && englishIn(text, [...TYPED, ...NAMES]).length > 0;
      if (isEnglish) left.push(`${method} ${path} ${where}: ${text}`);
    }
  }
  expect([...new Set(left)]).toEqual([]);
}, 60_000);

test.each([
  ['/tracker/export-summary', { period: 'Week', date: MONDAY.date }],
  ['/admin/users/export', {}],
  ['/admin/payments/export', {}],
])(
  'the workbook at %s has translated words, and the same numbers and dates',
  async (path, query) => {
    const { owner, reader } = await office();
    await owner.post('/admin/claims/approve', { id: 'one' });
    await owner.post('/admin/users/grant', {
      email: ADMIN,
      days: 9,
      reference: 'tx-1',
      amount: '1250.5',
    });
    const english = await readWorkbook((await owner.get(path, query)).raw);
    const translated = await readWorkbook((await reader.get(path, query)).raw);

    const words = textsIn(translated).map(([, text]) => text);
    expect(englishIn(words.join(' '), [...TYPED, ...NAMES, 'one', 'claim-one'])).toEqual([]);
    const figures = (sheets: typeof english) =>
      sheets.flatMap(({ data }) => data.flat().filter((cell) => typeof cell !== 'string'));
    expect(figures(english).some((cell) => typeof cell === 'number')).toBe(true);
    expect(figures(translated)).toEqual(figures(english));
  },
);

test('readers of different languages at once each get their own, in streamed replies too', async () => {
  const api = await testServer();
  const { token } = await api.member();
  const languages = [PSEUDO, undefined, 'pt-BR', 'es'];
  const changes = ['2026-05-18', '2026-05-19'].map((date) => ({
    id: date,
    date,
    type: 'remove',
    mark_id: 'none',
  }));
  const ask = async (index: number) => {
    const client = api.clientFor(token, languages[index % languages.length]);
    return (await client.post('/tracker/changes', { changes })).body;
  };
  const alone = [await ask(0), await ask(1), await ask(2), await ask(3)];
  expect(await atOnce(12, ask)).toEqual([...alone, ...alone, ...alone]);

  const [pseudo, english] = alone;
  expect(english.message).toBe('2 changes were refused.');
  expect(englishIn(`${pseudo.message} ${pseudo.data.results[0].message}`)).toEqual([]);
  expect(pseudo.data.results[0].code).toBe(english.data.results[0].code);
});

test('each change of a day answers with its standing in the language asked for', async () => {
  const api = await testServer();
  const reader = api.clientFor((await api.member()).token, PSEUDO);
  const tracker = trackerOf(reader);
  const note = (date: string) => ({ id: randomUUID(), type: 'note', date, note: 'Calm' });
  const batch = async (...dates: string[]) =>
    (await reader.post('/tracker/changes', { changes: dates.map(note) })).data.days[0];
  const days = [
    (await tracker.plan()).data,
    (await tracker.mark('loss')).data,
    (await reader.post('/tracker/undo-mark', MONDAY)).data,
    (await reader.get('/tracker/previous-day', { date: '2026-05-19' })).data,
    await batch(MONDAY.date),
    await batch(MONDAY.date, '2026-05-19'),
  ];
  expect(days.flatMap((day) => englishIn(day.session_message))).toEqual([]);
});

test.each([
  [undefined, '7.00'],
  ['pt-BR', '7,00'],
  ['es', '7,00'],
  ['es-MX', '7.00'],
])(
  'a reader of %s is told of a stake of %s, and the wire keeps its decimal',
  async (language, stake) => {
    const api = await testServer();
    const { data } = await trackerOf(api.clientFor((await api.member()).token, language)).plan();
    expect(data).toMatchObject({
      next_stake: '7.00',
      session_message: expect.stringContaining(stake),
    });
    expect(data.session_message.startsWith('Session')).toBe(!language);
  },
);

test.each([
  { 'accept-language': PSEUDO },
  { 'x-language': 'tlh' },
  { 'x-language': '' },
  { 'x-language': `${PSEUDO}, es;q=0.8` },
  { 'x-language': '__proto__' },
  { 'x-language': 'a'.repeat(5000) },
])('a reply is English unless X-Language names a language that we have (%#)', async (headers) => {
  const { guest } = await testServer();
  expect((await guest.get('/health', {}, { headers })).body.message).toBe('The server is up.');
});

test('an address that no route takes is refused in the language asked for', async () => {
  const guest = (await testServer()).clientFor(undefined, PSEUDO);
  const replies = [await guest.get('/nowhere'), await guest.get('/%zz')];
  expect(replies.map(({ code, body }) => [code, englishIn(body.message)])).toEqual([
    ['not_found', []],
    ['bad_request', []],
  ]);
});

test('another origin may send X-Language, and caches and OpenAPI are told of it', async () => {
  const origin = 'https://app.example.com';
  const { guest } = await testServer({ CORS_ORIGINS: origin });
  const asking = {
    'access-control-request-method': 'GET',
    'access-control-request-headers': 'x-language',
  };
  const preflight = await guest.call('OPTIONS', '/site', undefined, {
    headers: { origin, ...asking },
  });
  expect(preflight.headers['access-control-allow-headers']).toBe('x-language');

  const headers = { origin, 'accept-encoding': 'gzip' };
  expect((await guest.get('/health', {}, { headers })).headers.vary).toMatch(/Origin, X-Language/);
  const { paths } = (await guest.get('/openapi.json')).body;
  expect(paths['/api/payment/update-package'].post.parameters).toMatchObject([
    { in: 'header', name: 'idempotency-key' },
    { in: 'header', name: 'x-language', required: false },
  ]);
});

test('a chosen language is kept with its region, is in the record, and goes with the account', async () => {
  const api = await testServer();
  const user = await api.user();
  expect((await api.clientFor(user.token, 'es').me()).language).toBeNull();
  const choose = (language: unknown, header?: string) =>
    api.clientFor(user.token, header).post('/profile/language', { language });
  const recorded = async () => (await user.get('/auth/account/export')).body.account.language;

  expect((await choose('PT')).data.language).toBe('pt-BR');
  expect((await choose('es', 'es-MX')).data.language).toBe('es');
  for (const language of ['tlh', '', null, 5]) {
    expect((await choose(language)).body.errors).toHaveProperty('language');
  }
  expect(await recorded()).toBe('es-MX');
  const signedIn = await api.guest.post('/auth/login', { email: user.email, password: PASSWORD });
  // A released client on the same account still matches on English.
  expect(signedIn.body).toMatchObject({ message: 'Signed in.', data: { language: 'es' } });

  await user.delete('/auth/account', { password: PASSWORD });
  expect(await api.everything()).not.toContain('es-MX');
});

test("the first account's name follows its reader until it is renamed", async () => {
  const { owner, reader } = await office();
  const [shown] = (await reader.get('/tracker/accounts')).data;
  expect(englishIn(shown.name)).toEqual([]);
  const save = async (changes: object) =>
    (await reader.put('/tracker/accounts', { ...shown, ...changes })).data[0].name;

  expect(await save({ currency: 'BRL' })).toBe(shown.name);
  expect((await owner.get('/tracker/accounts')).data[0].name).toBe('Main');
  expect(await save({ name: 'Banca' })).toBe('Banca');
});

test("the audit log is stored in English, whatever the actor's language", async () => {
  const { reader } = await office();
  await reader.post('/admin/users/ban', { email: 'target@example.com', reason: 'Sharing' });
  expect((await reader.get('/admin/audit')).data[0].summary).toBe('Banned target@example.com.');
});
