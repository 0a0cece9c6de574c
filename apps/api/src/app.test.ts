import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cutConnections, temporaryFolder } from '../test/test-database.ts';
import { PASSWORD, testServer } from '../test/test-server.ts';
import { trackerOf } from '../test/tracker-calls.ts';

const PAGE = '<!doctype html><title>App</title>';

async function withWebApp(settings = {}) {
  const folder = await temporaryFolder();
  const webDir = join(folder, 'dist');
  await mkdir(join(webDir, 'assets'), { recursive: true });
  await writeFile(join(folder, 'secret.txt'), 'secret');
  await writeFile(join(webDir, 'index.html'), PAGE);
  await writeFile(join(webDir, 'sw.js'), '');
  await writeFile(join(webDir, 'manifest.webmanifest'), '{}');
  await writeFile(join(webDir, 'assets', 'app-abc123.js'), 'export {};');
  return (await testServer(settings, webDir)).app;
}

describe('the web app', () => {
  test('is served at every page address, never stale, and its hashed files are cached for good', async () => {
    const app = await withWebApp();
    for (const url of [
      '/',
      '/dashboard',
      '/admin/dashboard/',
      '/payment-success?session_id=a.b',
      '/apiary',
    ]) {
      expect(await app.inject(url), url).toMatchObject({
        statusCode: 200,
        body: PAGE,
        headers: { 'cache-control': 'no-cache' },
      });
    }
    expect((await app.inject('/assets/app-abc123.js')).headers['cache-control']).toBe(
      'public, max-age=31536000, immutable',
    );
  });

  test.each([
    ['/sw.js', 'javascript'],
    ['/manifest.webmanifest', 'application/manifest+json'],
    ['/index.html', 'text/html'],
  ])('can be installed: %s is allowed, and never stale', async (url, type) => {
    const app = await withWebApp();
    expect(await app.inject(url)).toMatchObject({
      statusCode: 200,
      headers: {
        'cache-control': 'no-cache',
        'content-type': expect.stringContaining(type),
        'content-security-policy': expect.stringContaining("worker-src 'self';manifest-src 'self'"),
      },
    });
  });

  test('never stands in for a missing file or call', async () => {
    const app = await withWebApp();
    for (const url of ['/assets/gone.js', '/assets/', '/favicon.ico', '/api', '/api/unknown']) {
      const reply = await app.inject(url);
      expect([reply.statusCode, reply.json().code], url).toEqual([404, 'not_found']);
    }
    expect((await app.inject({ method: 'POST', url: '/dashboard' })).statusCode).toBe(404);
  });

  test('refuses addresses that are malformed or lead out of its folder', async () => {
    const app = await withWebApp();
    for (const url of [
      '/%zz',
      '/a%00b',
      '/..%2fsecret.txt',
      '/assets/..%2f..%2fsecret.txt',
      `/${'x'.repeat(5000)}.js`,
    ]) {
      const reply = await app.inject(url);
      expect([400, 404], url).toContain(reply.statusCode);
      expect(reply.json().success).toBe(false);
    }
  });

  test('may be missing, as in development', async () => {
    const { app } = await testServer({}, join(await temporaryFolder(), 'not-built'));
    expect((await app.inject('/')).statusCode).toBe(404);
    expect((await app.inject('/api/health')).statusCode).toBe(200);
  });

  test('runs only its own scripts, can embed videos, and asks for https only where there is some', async () => {
    const { headers } = await (await withWebApp()).inject('/');
    expect(headers['content-security-policy']).toContain("script-src 'self';");
    expect(headers['content-security-policy']).toContain(
      'frame-src https://www.youtube-nocookie.com https://player.vimeo.com;',
    );
    expect(headers['content-security-policy']).not.toContain('upgrade-insecure-requests');
    expect(headers['content-security-policy']).toMatch(
      /(?=.*default-src 'self')(?=.*object-src 'none')(?=.*base-uri)(?=.*frame-ancestors)/,
    );
    expect(headers).toMatchObject({
      'referrer-policy': 'strict-origin-when-cross-origin',
      'x-content-type-options': 'nosniff',
      'x-frame-options': expect.any(String),
    });
    expect(headers).not.toHaveProperty('strict-transport-security');
    const secure = await withWebApp({ PUBLIC_URL: 'https://app.example.com' });
    expect((await secure.inject('/')).headers).toHaveProperty('strict-transport-security');
  });
});

test('only CORS_ORIGINS may call from another site, and no reply of the API is cached', async () => {
  const { app, guest } = await testServer({ CORS_ORIGINS: 'https://app.example.com/' });
  const ask = (origin: string) =>
    app.inject({
      method: 'OPTIONS',
      url: '/api/tracker/delete/day/session',
      headers: { origin, 'access-control-request-method': 'DELETE' },
    });
  expect((await ask('https://app.example.com')).headers).toMatchObject({
    'access-control-allow-origin': 'https://app.example.com',
    'access-control-allow-methods': expect.stringContaining('DELETE'),
  });
  expect((await ask('https://other.example.com')).headers).not.toHaveProperty(
    'access-control-allow-origin',
  );
  expect(
    await guest.get('/auth/me', undefined, { headers: { origin: 'https://app.example.com' } }),
  ).toMatchObject({
    status: 401,
    headers: {
      'access-control-allow-origin': 'https://app.example.com',
      'cache-control': 'no-store',
    },
  });
});

test('with the database down every call is a 503, which signs nobody out', async () => {
  const api = await testServer();
  const member = await api.member();
  const url = api.services.config.DATABASE_URL;
  await (url ? cutConnections(url) : api.db.destroy());
  for (const reply of [
    await api.guest.get('/health'),
    await api.guest.post('/auth/login', { email: member.email, password: PASSWORD }),
    await member.get('/auth/me'),
    await trackerOf(member).mark('loss'),
  ]) {
    expect(reply).toMatchObject({
      status: 503,
      body: { code: 'database_unavailable', message: expect.stringContaining('database') },
    });
  }
});

test('a fault of our own is logged, and the reply shows nothing of it', async () => {
  const api = await testServer();
  const user = await api.user();
  await api.db.schema.dropTable('throttles').execute();
  const { status, body } = await user.put('/auth/change/password', {
    old_password: PASSWORD,
    new_password: PASSWORD,
  });
  expect([status, body]).toEqual([
    500,
    {
      success: false,
      code: 'server_error',
      message: 'Something went wrong on the server. Please try again later.',
    },
  ]);
  expect(api.logged.join()).toContain('throttles');
  expect(api.logged.join()).not.toMatch(new RegExp(`${PASSWORD}|${user.token}`));
});
