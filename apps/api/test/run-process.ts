import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, onTestFinished } from 'vitest';

const besideThis = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const tsx = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;

export const FROM_SOURCE = ['--import', tsx, besideThis('../src/main.ts')];
export const BUILT = [besideThis('../dist/main.js')];

/** Runs `so-tracker` as a process that sees only these settings. Killed after the test. */
export function runProcess(args: string[], cwd: string, settings: Record<string, string> = {}) {
  const env = { TSX_TSCONFIG_PATH: besideThis('../../../tsconfig.json'), ...settings };
  const child = spawn(process.execPath, args, { cwd, env });
  const exitCode = once(child, 'close').then(([code]) => code as number | null);
  const stop = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return exitCode;
  };
  onTestFinished(async () => {
    await stop('SIGKILL');
  });
  const printed = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (printed.stdout += chunk));
  child.stderr.on('data', (chunk) => (printed.stderr += chunk));
  const output = () => printed.stdout + printed.stderr;

  const address = async () => {
    const greeting = /^S\.O Tracker is running at (http:\/\/127\.0\.0\.1:\d+)$/m;
    const isSettled = () => greeting.test(output()) || child.stderr.closed;
    await expect.poll(isSettled, { timeout: 60_000 }).toBe(true);
    expect(output()).toMatch(greeting);
    return new URL(greeting.exec(output())?.[1] ?? '');
  };
  return { child, exitCode, stop, address, output, printed };
}
