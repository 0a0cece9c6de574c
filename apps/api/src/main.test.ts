import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { emptyDatabase, temporaryFolder } from '../test/test-database.ts';

const besideThis = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const tsx = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;

/** Runs the server as a process, with these settings in its .env file. */
async function run(settings: Record<string, string>) {
  const cwd = await temporaryFolder();
  await writeFile(
    join(cwd, '.env'),
    Object.entries(settings)
      .map((pair) => pair.join('='))
      .join('\n'),
  );
  const env = { TSX_TSCONFIG_PATH: besideThis('../../../tsconfig.json') };
  const child = spawn(process.execPath, ['--import', tsx, besideThis('main.ts')], { cwd, env });
  const exitCode = once(child, 'close').then(([code]) => code);
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exitCode;
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk) => (output += chunk));

  const address = async () => {
    await expect
      .poll(() => output)
      .toMatch(/^S\.O Tracker is running at http:\/\/127\.0\.0\.1:\d+$/m);
    return new URL(/http:\S+/.exec(output)?.[0] ?? '');
  };
  return { child, exitCode, address, output: () => output };
}

test('two servers started together on a new database both serve, and stop cleanly on a signal', async () => {
  const settings = { ...(await emptyDatabase()), PORT: '0' };
  const servers = [
    { ...(await run(settings)), signal: 'SIGINT' },
    { ...(await run(settings)), signal: 'SIGTERM' },
  ] as const;
  for (const { address, child, signal, exitCode } of servers) {
    const reply = await fetch(new URL('/api/payment/stripe/products', await address()));
    expect((await reply.json()).data).toHaveLength(4);
    child.kill(signal);
    expect(await exitCode).toBe(0);
  }
});

test('a bad setting stops the start with its name, and no stack trace', async () => {
  const { exitCode, output } = await run({ PORT: 'many' });
  expect(await exitCode).toBe(1);
  expect(output()).toBe(
    'S.O Tracker could not start.\nPORT must be a whole number from 0 to 65535.\n',
  );
});
