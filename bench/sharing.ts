// How members share a server: all marking at once, and one of them doing the worst that is allowed.
import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { Agent, request } from 'node:http';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { median, percentile, time, type Figure } from './figures.ts';
import { onPostgresCopy } from './postgres-copy.ts';
import { dateOf, HEAVY_USER, idOf, LARGEST_DATE, seed, tokenOf, YEAR_2030 } from './seed.ts';
import { startBare, startProduct } from './start-process.ts';

const MEMBERS = 800;
const SPREAD_MS = 5000;
const ABUSE_MS = 6000;

const heavyAgent = new Agent({ keepAlive: true });
const usualAgent = new Agent({ keepAlive: true });

/** Resolves to the time until the reply's last byte. Any reply but a 200 spoils the figure, and throws. */
function timed(url: string, user: number, body?: object, signal?: AbortSignal): Promise<number> {
  const started = performance.now();
  const agent = signal ? heavyAgent : usualAgent;
  const headers = { authorization: `Bearer ${tokenOf(user)}`, 'content-type': 'application/json' };
  return new Promise((resolve, reject) => {
    request(url, { agent, signal, headers, method: body ? 'POST' : 'GET' }, (reply) => {
      if (reply.statusCode !== 200) reject(new Error(`${url} answered ${reply.statusCode}.`));
      reply
        .on('end', () => resolve(performance.now() - started))
        .on('error', reject)
        .resume();
    })
      .on('error', reject)
      .end(body && JSON.stringify(body));
  });
}

/** Starts each call at its own moment, whether or not the earlier ones have been answered. */
function spread(
  count: number,
  over: number,
  call: (index: number) => Promise<number>,
): Promise<number[]> {
  const moment = (index: number): number => ((index * 0.618_034) % 1) * over;
  return Promise.all(
    Array.from({ length: count }, (_, index) => setTimeout(moment(index)).then(() => call(index))),
  );
}

const change = (date: string, fields: object): object => ({ id: randomUUID(), date, ...fields });

function aTrade(date: string, stake?: string): object {
  const mark = { id: randomUUID(), at: new Date().toISOString(), marking_type: 'tie', stake };
  return change(date, { type: 'add', mark: { ...mark, broker_percent: '80' } });
}

async function everyoneMarks(dataDir: string): Promise<Figure> {
  const [product, bare] = [await startProduct(dataDir), await startBare(dataDir)];
  const date = dateOf(0);
  const [own, baseline]: [number[], number[]] = [[], []];
  try {
    for (let round = 0; round <= 3; round++) {
      const marks = await spread(MEMBERS, SPREAD_MS, (user) =>
        timed(`${product.url}/api/tracker/changes`, user, { changes: [aTrade(date, '7')] }),
      );
      const writes = await spread(MEMBERS, SPREAD_MS, (user) =>
        timed(`${bare.url}/update`, user, { user_id: idOf(user), date, revision: randomUUID() }),
      );
      if (round === 0) continue;
      own.push(percentile(marks, 0.95));
      baseline.push(percentile(writes, 0.95));
    }
  } finally {
    await Promise.all([product.stop(), bare.stop()]);
  }
  const ratio = median(own) / median(baseline);
  return {
    name: '800 members each mark once in 5 s, p95',
    measured: `${time(median(own))} (×${ratio.toFixed(2)})`,
    baseline: `${time(median(baseline))}, bare route`,
    target: 'at most ×2',
    holds: ratio <= 2,
  };
}

const [FIRST = '', SECOND = ''] = YEAR_2030;
const note = (date: string): object => change(date, { type: 'note', note: randomUUID() });

/** Each is sent this many times at once, and again as soon as those are answered. */
const ABUSES: Record<string, [times: number, path: string, body?: () => object]> = {
  'History of a full year': [50, '/tracker/history?from=2030-01-01&to=2030-12-31'],
  'saves on a full day': [50, '/tracker/changes', () => ({ changes: [note(FIRST)] })],
  'saves on the largest day': [50, '/tracker/changes', () => ({ changes: [note(LARGEST_DATE)] })],
  '200 trades with no stake': [
    5,
    '/tracker/changes',
    () => ({ changes: Array.from({ length: 200 }, () => aTrade(SECOND)) }),
  ],
  '200 full days in one call': [
    5,
    '/tracker/changes',
    () => ({ changes: YEAR_2030.slice(0, 200).map(note) }),
  ],
  'the whole record': [5, '/auth/account/export'],
  "a full week's export": [1, '/tracker/export-summary?period=Week&date=2030-06-01'],
  'reads of a full day': [500, `/tracker/get/day/session?date=${FIRST}`],
};

async function worstMember(name: string, dataDir: string, databaseUrl?: string): Promise<Figure> {
  const p95s: [string, number][] = [];
  let alone = 0;
  for (const [abuse, [times, path, body]] of Object.entries(ABUSES)) {
    // A server for each, so that no backlog of one is measured with the next.
    const server = await startProduct(dataDir, databaseUrl);
    const reads = (over: number): Promise<number[]> =>
      spread(over / 20, over, () =>
        timed(`${server.url}/api/tracker/get/day/session?date=${dateOf(0)}`, 10),
      );
    const hangUp = new AbortController();
    setMaxListeners(0, hangUp.signal);
    try {
      alone = percentile(await reads(1000), 0.95);
      const keepAtIt = async (): Promise<void> => {
        while (!hangUp.signal.aborted)
          await timed(`${server.url}/api${path}`, HEAVY_USER, body?.(), hangUp.signal);
      };
      const abusing = Promise.all(Array.from({ length: times }, keepAtIt)).then(() => []);
      const p95 = percentile(await Promise.race([reads(ABUSE_MS), abusing]), 0.95);
      console.log(`${name}, beside ${abuse}: ${time(p95)}`);
      p95s.push([abuse, p95]);
    } finally {
      hangUp.abort();
      await server.stop();
    }
  }
  const [abuse, worst] = p95s.reduce((high, next) => (next[1] > high[1] ? next : high));
  return {
    name: `Day read beside the worst member, p95, ${name}`,
    measured: `${time(worst)}, beside ${abuse}`,
    baseline: `${time(alone)}, alone`,
    target: 'under 100 ms',
    holds: worst < 100,
  };
}

export async function measureSharing(folder: string): Promise<Figure[]> {
  const dataDir = join(folder, 'sharing');
  await seed(dataDir, MEMBERS, { heavy: true });
  const everyone = await everyoneMarks(dataDir);
  const postgres = await onPostgresCopy(dataDir, (url) => worstMember('PostgreSQL', dataDir, url));
  return [everyone, ...(postgres ? [postgres] : []), await worstMember('SQLite', dataDir)];
}
