import { join } from 'node:path';
import { cp } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { logoPictures } from '../../../test/png.ts';
import { temporaryFolder } from '../../../test/test-database.ts';
import { ADMIN, testServer } from '../../../test/test-server.ts';
import { queueMail } from '../../platform/outbox/outbox.ts';

const WEB = join(import.meta.dirname, '../../../../web');

async function office() {
  const webDir = await temporaryFolder();
  await cp(join(WEB, 'public'), webDir, { recursive: true });
  await cp(join(WEB, 'index.html'), join(webDir, 'index.html'));
  const api = await testServer({ PUBLIC_URL: 'https://example.com' }, webDir);
  const admin = await api.user(ADMIN);
  return { api, admin, site: (await admin.get('/admin/site')).data };
}

test('a form opened earlier keeps what was saved since, and is warned where both edited', async () => {
  const { admin, site: seen } = await office();
  await admin.put('/admin/site', { ...seen, tagline: 'Theirs', brokers: ['One'] });
  const mine = { ...seen, seen, hero_headline: 'Mine' };
  for (const _repeat of [1, 2]) {
    expect((await admin.put('/admin/site', mine)).data).toMatchObject({
      tagline: 'Theirs',
      brokers: ['One'],
      hero_headline: 'Mine',
    });
  }
  expect(await admin.put('/admin/site', { ...mine, tagline: 'Mine' })).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('the tagline to "Theirs"') },
  });
});

test('a link that the operator does not have can be cleared', async () => {
  const { api, admin, site } = await office();
  await admin.put('/admin/site', { ...site, short_video_url: ' ' });
  expect((await api.guest.get('/site')).data.short_video_url).toBe('');
});

test('a new name reaches the served page, the installed app and the plans, as text', async () => {
  const { api, admin, site } = await office();
  const name = '$& "Pips" <Club>';
  await admin.put('/admin/site', { ...site, name });
  const { body } = await api.app.inject('/pricing');
  expect(body).toContain('<title>$&amp; &quot;Pips&quot; &lt;Club&gt; Tracker</title>');
  expect(body).not.toContain('S.O');
  expect((await api.app.inject('/manifest.webmanifest')).json().name).toBe(`${name} Tracker`);
  expect(JSON.stringify((await admin.get('/admin/plans')).data)).not.toContain('S.O');
});

test('the logo and the accent reach the page, the installed app and mail', async () => {
  const { api, admin } = await office();
  const mail = async () => {
    const text = '<b>Hi</b> https://example.com/a?b&c. https://example.com.example.org/';
    await queueMail(
      api.db,
      { to: ADMIN, language: null, subject: 'Hello', text },
      api.services.now(),
    );
    return (await api.mails()).at(-1)?.html;
  };
  expect(await mail()).toBeUndefined();

  const pictures = await logoPictures();
  await admin.put('/admin/brand/accent', { accent: ' 7A1FA2' });
  expect((await api.app.inject('/favicon.svg')).body).toContain('#7a1fa2');
  await admin.put('/admin/brand/logo', pictures);
  const { logo, accent_css } = (await api.guest.get('/site')).data;
  expect((await api.app.inject(logo)).rawPayload.toString('base64')).toBe(pictures.small);

  const { body } = await api.app.inject('/');
  expect(body).toContain(`<style id="accent">${accent_css}</style>`);
  expect(body).toContain('og:image" content="https://example.com/api/site/logo?size=large');
  expect(body).not.toMatch(/favicon|apple-touch-180/);
  const manifest = (await api.app.inject('/manifest.webmanifest')).json();
  expect(manifest.theme_color).toBe('#7a1fa2');
  expect(manifest.icons.map(({ src }: { src: string }) => src)).toContain(logo);

  const html = await mail();
  expect(html).toContain('&lt;b&gt;Hi&lt;/b&gt;');
  expect(html?.match(/(src|href)="[^"]*/g)).toEqual([
    `src="https://example.com${logo.replace('&', '&amp;')}`,
    'href="https://example.com/a?b&amp;c',
  ]);

  const swapped = await admin.put('/admin/brand/logo', { ...pictures, small: pictures.large });
  expect(swapped.body.message).toContain('192 by 192');
  expect((await admin.delete('/admin/brand/logo')).data.logo).toBeNull();
  expect((await api.app.inject(logo)).statusCode).toBe(404);
});

test('each saving of the terms is a version that can still be read', async () => {
  const { api, admin } = await office();
  const read = async (query = {}) =>
    (await api.guest.get('/site/page', { slug: 'terms', ...query })).data;
  const save = (markdown: string, version: number) =>
    admin.put('/admin/pages', { slug: 'terms', markdown, version });
  const first = await read();
  expect(first).toMatchObject({
    version: 1,
    is_default: true,
    markdown: expect.stringMatching(/^## /),
  });

  for (const _repeat of [1, 2]) expect((await save('## Ours\r\nText ', 1)).status).toBe(200);
  expect((await save('From an old form', 1)).code).toBe('stale_revision');
  await save('', 2);
  expect((await api.guest.get('/site')).data.terms_version).toBe(3);
  expect(await read()).toMatchObject({ is_default: true, markdown: first.markdown });
  expect((await read({ version: '2' })).markdown).toBe('## Ours\nText');
  expect(await read({ version: '1' })).toEqual(first);
  expect(await read({ version: '4' })).toBeUndefined();
});
