import type { User } from '@app/api/contract';
import { expect, expectTypeOf, test, vi } from 'vitest';
import { api, keyOf, type Reply } from './client.ts';
import { useRead } from './use-api.ts';

const session = vi.hoisted(() => {
  vi.stubEnv('VITE_API_URL', 'https://api.example.com/api/');
  return { currentToken: () => 'current', endSession: vi.fn(), useToken: () => 'current' };
});
vi.mock('../session/session-store.ts', () => session);

function answerWith(body: string, status = 200) {
  const sent: Request[] = [];
  session.endSession.mockClear();
  vi.stubGlobal('fetch', async (request: Request) => {
    sent.push(request);
    return new Response(body, { status });
  });
  return sent;
}

test('a wrong path, method, query, body or reply field does not compile', () => {
  expectTypeOf<Reply<'get', '/auth/me'>['data']>().toEqualTypeOf<User>();
  expectTypeOf<User['validity']>().toEqualTypeOf<number>();

  // The type check is the test: it fails on an expected error that does not come.
  expectTypeOf(async function useWrongCalls() {
    const sign = { email: 'a@example.com', password: 'secret' };
    const reply = await api.post('/auth/login', { body: sign });
    // @ts-expect-error There is no such path.
    await api.get('/auth/myself');
    // @ts-expect-error This path takes no GET.
    await api.get('/auth/login');
    // @ts-expect-error The body is missing.
    await api.post('/auth/login');
    // @ts-expect-error The password is missing.
    await api.post('/auth/login', { body: { email: sign.email } });
    // @ts-expect-error The body has no such field.
    await api.post('/auth/login', { body: { ...sign, remember: true } });
    // @ts-expect-error This call takes no body.
    await api.post('/auth/logout', { body: sign });
    // @ts-expect-error The query has no such field.
    await api.get('/admin/audit', { query: { page: 2 } });
    // @ts-expect-error The field is `access_token`.
    return reply.data.token;
  }).toBeFunction();

  expectTypeOf(function useWrongReads() {
    // @ts-expect-error The query is missing.
    useRead('/tracker/history');
    // @ts-expect-error The field is `validity`.
    return useRead('/auth/me').data?.data.days_left;
  }).toBeFunction();
});

test('a call sends its token and its JSON, and answers with the whole reply', async () => {
  const sent = answerWith('{"success":true,"message":"Saved.","data":null}');
  const body = { old_password: 'before', new_password: 'after it' };
  expect(await api.put('/auth/change/password', { body })).toMatchObject({ message: 'Saved.' });
  await api.get('/site', { token: null });

  expect(await sent[0]?.json()).toEqual(body);
  expect(
    sent.map(({ method, url, headers }) => [method, url, headers.get('authorization')]),
  ).toEqual([
    ['PUT', 'https://api.example.com/api/auth/change/password', 'Bearer current'],
    ['GET', 'https://api.example.com/api/site', null],
  ]);
});

test('a query has one spelling, without its empty values, and its key holds the token', () => {
  expect(
    keyOf('/auth/users-list', 'mine', { status: undefined, search: 'a+b &c', page_number: 2 }),
  ).toEqual(['/auth/users-list?page_number=2&search=a%2Bb%20%26c', 'mine']);
  expect(keyOf('/auth/users-list', 'mine', { search: '' })).toEqual(['/auth/users-list', 'mine']);
});

test('a 401 ends the session only if it was for the current token', async () => {
  answerWith('{"code":"unauthorized"}', 401);
  await expect(api.get('/auth/me', { token: 'earlier' })).rejects.toMatchObject({ status: 401 });
  expect(session.endSession).not.toHaveBeenCalled();
  await expect(api.get('/auth/me')).rejects.toMatchObject({ code: 'unauthorized' });
  expect(session.endSession).toHaveBeenCalledOnce();
});

test.each([
  ["a proxy's error page keeps its status", '<html>', 502, 502],
  ["a captive portal's page counts as no reply", '<html>', 200, 0],
  ['an empty answer counts as no reply', '', 200, 0],
])('%s', async (_name, body, answered, status) => {
  answerWith(body, answered);
  await expect(api.get('/auth/me')).rejects.toMatchObject({ status, retryable: true });
});
