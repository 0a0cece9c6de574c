import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { temporaryFolder } from './test-database.ts';

const besideThis = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const tsx = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;

/** Runs the server as a process, with these settings in its .env file. */
export async function runServer(settings: Record<string, string | undefined>) {
  const cwd = await temporaryFolder();
  await writeFile(
    join(cwd, '.env'),
    Object.entries(settings)
      .map(([name, value = '']) => `${name}=${value}`)
      .join('\n'),
  );
  const env = { TSX_TSCONFIG_PATH: besideThis('../../../tsconfig.json') };
  const child = spawn(process.execPath, ['--import', tsx, besideThis('../src/main.ts')], {
    cwd,
    env,
  });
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
      .poll(() => output, { timeout: 60_000 })
      .toMatch(/^S\.O Tracker is running at http:\/\/127\.0\.0\.1:\d+$/m);
    return new URL(/http:\S+/.exec(output)?.[0] ?? '');
  };
  return { child, exitCode, address, output: () => output };
}
