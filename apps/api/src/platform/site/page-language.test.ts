import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../../test/test-database.ts';
import { testServer } from '../../../test/test-server.ts';

async function withPages() {
  const webDir = await temporaryFolder();
  const pages = { 'index.html': 'en', 'index.pt-BR.html': 'pt-BR', 'index.es.html': 'es' };
  for (const [name, code] of Object.entries(pages))
    await writeFile(join(webDir, name), `<html lang="${code}"><title>S.O Tracker</title>`);
  const { app, services } = await testServer({}, webDir);
  const languageOf = async (url: string, accepted = '', cookie = '') => {
    const { body } = await app.inject({ url, headers: { 'accept-language': accepted, cookie } });
    return /lang="(.*?)"/.exec(body)?.[1];
  };
  const set = (name: string, value: string) =>
    services.db.insertInto('site_settings').values({ name, value }).execute();
  return { app, languageOf, set };
}

test("the page comes in the reader's chosen language, else the browser's, else English", async () => {
  const { app, languageOf } = await withPages();
  for (const [accepted, cookie, code] of [
    ['', '', 'en'],
    ['pt-PT,pt;q=0.9,en;q=0.8', '', 'pt-BR'],
    ['fr, en;q=0.2, es-MX;q=0.5', '', 'es'],
    ['es;q=0, *;q=x,,;', '', 'en'],
    ['pt-BR', 'a=b; language=es', 'es'],
    ['pt-BR', 'language=klingon%', 'pt-BR'],
  ]) {
    for (const url of ['/', '/dashboard'])
      expect(await languageOf(url, accepted, cookie), accepted).toBe(code);
  }
  expect((await app.inject('/')).headers.vary).toMatch(/Cookie, Accept-Language/);
});

test('only an offered language is served, and the page says which those are', async () => {
  const { app, languageOf, set } = await withPages();
  await set('languages', 'pt-BR');
  expect(await languageOf('/', 'en', 'language=es')).toBe('pt-BR');
  expect((await app.inject('/')).body).toContain('<html lang="pt-BR" data-languages="pt-BR">');
});

test("a page asked for by name keeps its own language, and has the operator's brand", async () => {
  const { app, languageOf, set } = await withPages();
  await set('name', 'Alfa');
  expect(await languageOf('/index.html', 'es', 'language=es')).toBe('en');
  expect((await app.inject('/index.es.html')).body).toBe(
    '<html lang="es"><title>Alfa Tracker</title>',
  );
});
