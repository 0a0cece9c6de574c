import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FROM_SOURCE, runProcess } from '../../../test/run-process.ts';
import { temporaryFolder } from '../../../test/test-database.ts';
import { describeDatabase } from '../database/describe.ts';
import { readConfig } from './config.ts';
import { readEnvFile } from './env-file.ts';

async function saved(content: string | Buffer) {
  const file = join(await temporaryFolder(), '.env');
  await writeFile(file, content);
  return file;
}

test.each([
  ['a byte-order mark', '\uFEFFDATA_DIR=./mine'],
  ['a line of spaces', '   \nDATA_DIR=./mine'],
  ['an indented comment', '  # Where it lives\nDATA_DIR=./mine\n'],
  ['Windows line ends and a tab', '\uFEFF# Mine\r\n\t\r\nDATA_DIR = "./mine"\r\n'],
])('a setting holds after %s', async (_, content) => {
  expect(readEnvFile(await saved(content))).toEqual({ DATA_DIR: './mine' });
});

test.each([
  ['UTF-16', Buffer.from('\uFEFFDATA_DIR=./mine', 'utf16le')],
  ['UTF-16 with no mark', Buffer.from('DATA_DIR=./mine', 'utf16le')],
  ['Latin-1', Buffer.from('DATA_DIR=./José', 'latin1')],
])('a file saved as %s is refused by name', async (_, content) => {
  const file = await saved(content);
  expect(() => readEnvFile(file)).toThrow(`${file} is not UTF-8`);
});

test('the start message names the database in use, and never its password', async () => {
  const folder = join(await saved('\uFEFFDATA_DIR=./mine\n  \nPORT=0'), '..');
  const { address, output } = runProcess(FROM_SOURCE, folder);
  await address();
  await expect.poll(output).toMatch(/Database: SQLite, .*mine.so-tracker/);

  for (const DATABASE_URL of [
    'postgres://me:se@cret@db.example.com:5432/site',
    'postgres://db.example.com:5432/site?password=se@cret',
  ]) {
    expect(describeDatabase(readConfig({ DATABASE_URL }))).toBe(
      'PostgreSQL, db.example.com:5432/site',
    );
  }
});
