import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { ADMIN_EMAIL } from './seed.ts';

export interface Running {
  url: string;
  /** The most that it has had resident, as Linux records it. */
  peakMegabytes(): number;
  /** What it holds in V8's heap and in buffers, after a full collection. */
  liveKilobytes(): Promise<number>;
  stop(): Promise<void>;
}

const besideThis = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const PROBE = ['--import', import.meta.resolve('./heap-probe.mjs')];

/** Away from the checkout, and with no other setting, so that no .env can point it at real data. */
async function start(args: string[], dataDir: string, databaseUrl?: string): Promise<Running> {
  const env = {
    DATABASE_URL: databaseUrl,
    DATA_DIR: dataDir,
    PORT: '0',
    ADMIN_EMAILS: ADMIN_EMAIL,
    TSX_TSCONFIG_PATH: besideThis('../tsconfig.json'),
  };
  const child = spawn(process.execPath, [...PROBE, ...args], {
    cwd: dataDir,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  const kill = (): void => void child.kill();
  process.once('exit', kill);
  void closed.then(() => process.off('exit', kill));
  for await (const line of createInterface(child.stdout)) {
    const url = /running at (\S+)/i.exec(line)?.[1];
    if (!url) continue;
    child.stdout.resume();
    return {
      url,
      peakMegabytes: () =>
        Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1]) /
        1024,
      async liveKilobytes() {
        const output = on(child.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
        child.kill('SIGUSR2');
        for await (const [chunk] of output) {
          const bytes = /Live heap: (\d+)/.exec(String(chunk))?.[1];
          if (bytes) return Number(bytes) / 1024;
        }
        throw new Error('The server did not report its heap.');
      },
      async stop() {
        child.kill();
        await closed;
      },
    };
  }
  throw new Error(`${args.at(-1)} did not start.`);
}

export function startProduct(dataDir: string, databaseUrl?: string): Promise<Running> {
  return start([besideThis('../apps/api/dist/main.js')], dataDir, databaseUrl);
}

export function startBare(dataDir: string, file = 'bare-server.ts'): Promise<Running> {
  return start(['--import', import.meta.resolve('tsx'), besideThis(file)], dataDir);
}
