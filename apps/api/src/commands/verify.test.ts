import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { checkChain } from '@app/tracker-kit/signals';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../test/test-database.ts';
import { deskOf } from '../../test/test-desk.ts';
import { ADMIN, testServer } from '../../test/test-server.ts';
import { HOUR } from '../platform/runtime/time.ts';
import { readCommand } from './command-line.ts';
import { verify } from './verify.ts';

/** Events 1 to 4 are two settled signals, and 5 is one that is still secret. */
async function siteWithRecord() {
  const api = await testServer();
  const url = await api.app.listen({ host: '127.0.0.1', port: 0 });
  const desk = deskOf(api, await api.user(ADMIN));
  await desk.play(['win']);
  await desk.play(['loss'], { gales: 0 });
  await desk.publish();
  return {
    ...desk,
    api,
    url,
    file: join(await temporaryFolder(), 'head.json'),
    tamper: async (statements: string) => {
      for (const statement of statements.split(';')) await sql.raw(statement).execute(api.db);
    },
    /** As the record page does it. */
    faultOnPage: async () => {
      const readLinks = async (after: number) =>
        (await api.guest.get('/signals/chain', { after: String(after) })).data;
      return (await checkChain({ record: await desk.record(), readLinks })).fault?.code;
    },
  };
}

test.each([
  [
    'changed',
    "update signal_events set body = replace(body, 'loss', 'win')",
    'altered',
    'Event 4 was changed',
  ],
  [
    'no longer JSON',
    "update signal_events set body = 'x' where position = 1",
    'altered',
    'Event 1 was changed',
  ],
  [
    'given another hash',
    'update signal_events set prev_hash = hash where position = 3',
    'unlinked',
    'Event 3 does not follow',
  ],
  ['removed', 'delete from signal_events where position = 3', 'missing', 'Event 3 is missing'],
  [
    'moved',
    'update signal_events set position = 15 - position where position in (2, 3); update signal_events set position = position - 10 where position > 10',
    'unlinked',
    'Event 2 does not follow',
  ],
  [
    'flattered in the sums',
    "update signal_tallies set wins = wins + 1 where facet = 'all'",
    'figures',
    'does not follow from it',
  ],
  [
    'flattered in a breakdown',
    "update signal_tallies set flat_cents = 900 where facet = 'asset'",
    'figures',
    'does not follow from it',
  ],
])('a row that is %s fails both checks', async (_, statements, code, words) => {
  const { url, tamper, faultOnPage } = await siteWithRecord();
  expect(await faultOnPage()).toBeUndefined();
  await tamper(statements);
  expect(await faultOnPage()).toBe(code);
  await expect(verify(url, undefined)).rejects.toThrow(words);
});

test('a secret row that is changed fails both checks once it is revealed', async () => {
  const { api, url, tamper, faultOnPage } = await siteWithRecord();
  await tamper("update signal_events set body = replace(body, 'down', 'up') where position = 5");
  expect(await verify(url, undefined)).toContain('Events: 5. Still secret: 1.');
  api.wait(HOUR);
  expect(await faultOnPage()).toBe('altered');
  await expect(verify(url, undefined)).rejects.toThrow('Event 5 was changed');
});

test('a saved head holds a chain that has grown, and exposes one that was cut or rewritten', async () => {
  const { api, url, file, publish, tamper, chain } = await siteWithRecord();
  expect(await verify(url, file)).toContain('No head was saved yet.');
  await publish();
  const report = await verify(url, file);
  expect(report).toContain('It holds the saved head, event 5.');
  expect(report).toContain('1 won, 1 lost');
  const saved = await readFile(file, 'utf8');
  expect(JSON.parse(saved)).toEqual({ position: 6, hash: (await chain())[5]?.hash });

  const hash = createHash('sha256').update('another').digest('hex');
  await api.db.updateTable('signal_events').set({ hash }).where('position', '=', 6).execute();
  await expect(verify(url, file)).rejects.toThrow('the chain was rewritten');
  await tamper('delete from signal_events where position = 6');
  await expect(verify(url, file)).rejects.toThrow('event 6 is gone');
  expect(await readFile(file, 'utf8')).toBe(saved);
});

test('a file that is no head, and a site that is down, are named and never pass', async () => {
  const { api, url, file } = await siteWithRecord();
  await writeFile(file, 'My notes');
  await expect(verify(url, file)).rejects.toThrow('is not a head that this command saved');
  expect(await readFile(file, 'utf8')).toBe('My notes');
  await api.app.close();
  await expect(verify(url, undefined)).rejects.toThrow(/cannot be reached.*ECONNREFUSED/);
});

test.each([
  ['verify example.com/record', { site: 'https://example.com', headFile: undefined }],
  [
    'verify --head a.json http://127.0.0.1:3000/',
    { site: 'http://127.0.0.1:3000', headFile: resolve('a.json') },
  ],
  ['verify', { reason: expect.stringContaining("one site's address") }],
  ['verify ftp://example.com', { reason: expect.stringContaining("one site's address") }],
  ['verify example.com --head', { reason: '--head takes a file.' }],
  ['verify example.com --replace', { reason: 'verify has no option "replace".' }],
])('"so-tracker %s" is read as meant', (line, command) => {
  expect(readCommand(line.split(' '))).toMatchObject(command);
});
