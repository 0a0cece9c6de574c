import { join } from 'node:path';
import { median, time, type Figure } from './figures.ts';
import { callsOver, load, type Load } from './load.ts';
import { seed, tokenOf } from './seed.ts';
import { startBare, startProduct, type Running } from './start-process.ts';

const USERS = 100_000;
const ROUNDS = 5;
const SECONDS = 2;

const SEARCH = { path: '/auth/users-list?search=trader9876%40', user: 1 };
const EXPORT = { path: '/tracker/export-summary?period=Year&date=2026-06-01', user: 0 };
const FULLEST_EXPORT = { path: '/tracker/export-summary?period=Year&date=2030-06-01', user: 2 };
const USERS_EXPORT = { path: '/admin/users/export?search=trader9', user: 1 };

async function timeOf({ url }: Running, { path, user }: typeof SEARCH): Promise<number> {
  const started = performance.now();
  const reply = await fetch(`${url}/api${path}`, {
    headers: { authorization: `Bearer ${tokenOf(user)}` },
  });
  await reply.arrayBuffer();
  if (!reply.ok) throw new Error(`${path} answered ${reply.status}.`);
  return performance.now() - started;
}

/** Runs the tasks in turn, once to warm up and then for the rounds, so that drift hits all alike. */
async function inTurns<Name extends string, Result>(
  tasks: Record<Name, () => Promise<Result>>,
): Promise<(name: Name) => Result[]> {
  const results = new Map<string, Result[]>();
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [name, task] of Object.entries<() => Promise<Result>>(tasks)) {
      const result = await task();
      if (round > 0) results.set(name, [...(results.get(name) ?? []), result]);
    }
  }
  return (name) => results.get(name) ?? [];
}

const rate = (value: number): string => `${Math.round(value).toLocaleString('en-US')} a second`;

function againstBare(name: string, own: Load[], bare: Load[]): Figure {
  const [measured, baseline] = [own, bare].map((loads) =>
    median(loads.map((each) => each.perSecond)),
  ) as [number, number];
  const ratio = measured / baseline;
  return {
    name,
    measured: `${rate(measured)} (×${ratio.toFixed(2)})`,
    baseline: `${rate(baseline)}, bare route`,
  };
}

function againstTenth(name: string, full: number[], tenth: number[], limit: number): Figure {
  const ratio = median(full) / median(tenth);
  return {
    name,
    measured: `${time(median(full))} (×${ratio.toFixed(2)})`,
    baseline: `${time(median(tenth))}, a tenth of the data`,
    target: `at most ×${limit}`,
    holds: ratio <= limit,
  };
}

/** The built server on SQLite, with 100,000 users and 1,000,000 days. */
export async function measureServer(folder: string): Promise<Figure[]> {
  const [fullDir, tenthDir] = [join(folder, 'full'), join(folder, 'tenth')];
  await seed(fullDir, USERS);
  await seed(tenthDir, USERS / 10);
  const [full, tenth, bare] = [
    await startProduct(fullDir),
    await startProduct(tenthDir),
    await startBare(fullDir),
  ];
  const [many, few] = [callsOver(USERS), callsOver(USERS / 10)];
  const idle = full.peakMegabytes();
  const memory = (name: string): Figure => {
    const peak = full.peakMegabytes();
    return {
      name,
      measured: `${Math.round(peak)} MB`,
      baseline: `${Math.round(idle)} MB, at start`,
    };
  };

  try {
    const loads = await inTurns({
      read: () => load(full.url, SECONDS, many.read),
      bareRead: () => load(bare.url, SECONDS, many.bareRead),
      tenthRead: () => load(tenth.url, SECONDS, few.read),
      mark: () => load(full.url, SECONDS, many.mark),
      bareUpdate: () => load(bare.url, SECONDS, many.bareUpdate),
      tenthMark: () => load(tenth.url, SECONDS, few.mark),
    });
    const times = await inTurns({
      search: () => timeOf(full, SEARCH),
      tenthSearch: () => timeOf(tenth, SEARCH),
      export: () => timeOf(full, EXPORT),
      tenthExport: () => timeOf(tenth, EXPORT),
    });
    const [meanwhile] = await Promise.all([
      load(full.url, SECONDS, many.read),
      timeOf(full, SEARCH).then(() => timeOf(full, EXPORT)),
    ]);
    const underLoad = memory('Peak memory under that load');
    await timeOf(full, USERS_EXPORT);
    const afterUsers = memory('Peak memory after exporting 11,111 users');
    const seconds = ((await timeOf(full, FULLEST_EXPORT)) / 1000).toFixed(1);
    const p95s = (name: Parameters<typeof loads>[0]): number[] =>
      loads(name).map((each) => each.p95);

    return [
      againstBare('Day read', loads('read'), loads('bareRead')),
      againstBare('Mark', loads('mark'), loads('bareUpdate')),
      againstTenth('Day read, p95', p95s('read'), p95s('tenthRead'), 1.5),
      againstTenth('Mark, p95', p95s('mark'), p95s('tenthMark'), 1.5),
      againstTenth('Admin search', times('search'), times('tenthSearch'), 10),
      againstTenth("A year's export", times('export'), times('tenthExport'), 10),
      {
        name: 'Slowest day read during a search and an export',
        measured: time(meanwhile.slowest),
        baseline: `${time(median(loads('read').map((each) => each.slowest)))}, without them`,
        target: 'under 250 ms',
        holds: meanwhile.slowest < 250,
      },
      underLoad,
      afterUsers,
      memory(`Peak memory after exporting 58,400 trades, in ${seconds} s`),
    ];
  } finally {
    await Promise.all([full, tenth, bare].map((server) => server.stop()));
  }
}
