import { once } from 'node:events';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { percentile, time, type Figure } from './figures.ts';
import { dateOf, seed, tokenOf } from './seed.ts';
import { startBare, startProduct, type Running } from './start-process.ts';

const STREAMS = 5000;
const ROUNDS = 12;
const WARM_UP = 2;
const ADMIN = 1;

interface Audience {
  /** How long after `send` began each stream had the event, and the event's bytes. */
  hear(send: () => Promise<unknown>): Promise<{ times: number[]; event: string }>;
  kilobytesEach: number;
  close(): void;
}

/** Plain sockets, each a member of its own, so that reading costs this process as little as it can. */
async function gather(server: Running): Promise<Audience> {
  const { hostname, port } = new URL(server.url);
  let heard = (_chunk: Buffer): void => {};
  const open = async (user: number): Promise<ReturnType<typeof connect>> => {
    const socket = connect(Number(port), hostname);
    socket.write(
      `GET /api/signals/stream HTTP/1.1\r\nhost: ${hostname}\r\nauthorization: Bearer ${tokenOf(user)}\r\n\r\n`,
    );
    const [start] = (await once(socket, 'data')) as [Buffer];
    if (!start.includes('HTTP/1.1 200')) throw new Error('A stream was refused.');
    return socket.on('data', (chunk: Buffer) => chunk.includes('data: ') && heard(chunk));
  };

  const before = await server.liveKilobytes();
  const sockets: ReturnType<typeof connect>[] = [];
  while (sockets.length < STREAMS) {
    const first = sockets.length;
    sockets.push(...(await Promise.all(Array.from({ length: 100 }, (_, n) => open(first + n)))));
  }
  return {
    kilobytesEach: ((await server.liveKilobytes()) - before) / STREAMS,
    close: () => sockets.forEach((socket) => socket.destroy()),
    async hear(send) {
      const times: number[] = [];
      const started = performance.now();
      const last = new Promise<Buffer>((resolve) => {
        heard = (chunk) => {
          if (times.push(performance.now() - started) === STREAMS) resolve(chunk);
        };
      });
      const [chunk] = await Promise.all([last, send()]);
      return { times, event: /id: [^]*?\n\n/.exec(chunk.toString())?.[0] ?? '' };
    },
  };
}

async function ask(url: string, user: number, body?: string): Promise<void> {
  const headers = { authorization: `Bearer ${tokenOf(user)}`, 'content-type': 'application/json' };
  const reply = await fetch(url, { headers, ...(body && { method: 'POST', body }) });
  await reply.arrayBuffer();
  if (!reply.ok) throw new Error(`${url} answered ${reply.status}.`);
}

/** One member reads a day, again and again, for as long as `work` lasts. */
async function readsDuring({ url }: Running, work: () => Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  const done = new AbortController();
  const working = work().finally(() => done.abort());
  while (!done.signal.aborted) {
    const started = performance.now();
    await ask(`${url}/api/tracker/get/day/session?date=${dateOf(0)}`, 4);
    times.push(performance.now() - started);
  }
  await working;
  return times;
}

export async function measureStreams(folder: string): Promise<Figure[]> {
  const dataDir = join(folder, 'streams');
  await seed(dataDir, STREAMS);
  const product = await startProduct(dataDir);
  const bare = await startBare(dataDir, 'bare-streams.ts');
  let count = 0;
  const publish = (): Promise<void> => {
    const terms = { asset: 'EUR/USD', otc: true, direction: 'up', expiry_seconds: 60 };
    const signal = { id: `bench-${(count += 1)}`, ...terms, gales: 2, payout: 85 };
    return ask(`${product.url}/api/admin/signals`, ADMIN, JSON.stringify(signal));
  };

  try {
    const [members, listeners] = [await gather(product), await gather(bare)];
    const [own, plain, reads]: [number[], number[], number[]] = [[], [], []];
    for (let round = -WARM_UP; round < ROUNDS; round += 1) {
      const { times, event } = await members.hear(publish);
      await setTimeout(100);
      const baseline = await listeners.hear(() => ask(bare.url, ADMIN, event));
      await setTimeout(100);
      const during = await readsDuring(product, () => members.hear(publish));
      await setTimeout(100);
      if (round < 0) continue;
      own.push(...times);
      plain.push(...baseline.times);
      reads.push(...during);
    }
    members.close();
    listeners.close();
    await setTimeout(1000);
    const quiet = await readsDuring(product, () => setTimeout(2000));

    const [p95, bareP95] = [percentile(own, 0.95), percentile(plain, 0.95)];
    return [
      {
        name: 'Publish to 5,000 open streams, p95',
        measured: `${time(p95)} (×${(p95 / bareP95).toFixed(2)})`,
        baseline: `${time(bareP95)}, bare Node server`,
        target: 'under 1 s, and at most ×2',
        holds: p95 < 1000 && p95 <= 2 * bareP95,
      },
      {
        name: 'Live heap for each open stream',
        measured: `${members.kilobytesEach.toFixed(1)} kB`,
        baseline: `${listeners.kilobytesEach.toFixed(1)} kB, bare Node server`,
      },
      {
        name: 'Day read while a signal goes out, p95',
        measured: `${time(percentile(reads, 0.95))}, slowest ${time(percentile(reads, 1))}`,
        baseline: `${time(percentile(quiet, 0.95))}, with no stream`,
        target: 'under 250 ms',
        holds: percentile(reads, 0.95) < 250,
      },
    ];
  } finally {
    await Promise.all([product.stop(), bare.stop()]);
  }
}
