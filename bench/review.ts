// A trader with a long record: what their export costs the server and other members, and how soon History answers.
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { checkSettings, FIRST_ACCOUNT_ID, type RecordedMark } from '@app/tracker-kit';
import { saveDay } from '../apps/api/src/capabilities/tracker/days.ts';
import { readConfig } from '../apps/api/src/platform/config/config.ts';
import { openDatabase } from '../apps/api/src/platform/database/open-database.ts';
import { median, percentile, time, type Figure } from './figures.ts';
import { dateOf, idOf, seed, tokenOf, YEAR_2030 } from './seed.ts';
import { startProduct, type Running } from './start-process.ts';

/** `upgraded` has as many trades as `long`, in days that have no stored figures yet. */
const USERS = { long: 4, longest: 5, upgraded: 6, other: 7 };
const YEAR = 'from=2030-01-01&to=2030-12-31';
const EXPORT = '/tracker/export-summary?period=Year&date=2030-06-01';

/** Trades round the clock, on 40 assets and at 23 payouts. */
function marksOf(date: string, count: number): RecordedMark[] {
  return Array.from({ length: count }, (_, index) => ({
    id: `${date}-a-mark-of-${index}`,
    at: new Date(Date.parse(date) + Math.floor((index * 86_400_000) / count)).toISOString(),
    marking_type: (index * 7) % 16 < 9 ? 'complete' : 'loss',
    stake: `${5 + (index % 13)}.00`,
    broker_percent: `${70 + (index % 23)}.00`,
    asset: `Asset ${index % 40} OTC`,
    direction: index % 2 ? 'up' : 'down',
  }));
}

async function seedYears(dataDir: string): Promise<void> {
  await seed(dataDir, USERS.other + 1);
  const usual = { mode: 'MODERATE', mode_perc: 0.7, broker_percent: 80, m_multiplier: 2.25 };
  const checked = checkSettings({ ...usual, init_balance: 1000, target_type: '$', target: 50 });
  if (!checked.ok) throw new Error(Object.values(checked.errors).join(' '));
  const db = await openDatabase(readConfig({ DATA_DIR: dataDir }), console.error);
  await db.transaction().execute(async (trx) => {
    for (const user of [USERS.long, USERS.longest, USERS.upgraded]) {
      const count = Math.ceil((user === USERS.longest ? 500_000 : 50_000) / YEAR_2030.length);
      for (const date of YEAR_2030) {
        const log = {
          ...checked.settings,
          marks: marksOf(date, count),
          earlier_plans: [],
          note: '',
        };
        await saveDay(trx, { user_id: idOf(user), account_id: FIRST_ACCOUNT_ID, date }, log);
      }
    }
    await trx.deleteFrom('day_reviews').where('user_id', '=', idOf(USERS.upgraded)).execute();
  });
  await db.destroy();
}

/** The time until the last byte of the last reply. Any reply but a 200 spoils the figure, and throws. */
async function timed({ url }: Running, user: number, ...paths: string[]): Promise<number> {
  const started = performance.now();
  const headers = { authorization: `Bearer ${tokenOf(user)}` };
  await Promise.all(
    paths.map(async (path) => {
      const reply = await fetch(`${url}/api${path}`, { headers });
      if (!reply.ok) throw new Error(`${path} answered ${reply.status}.`);
      await reply.body?.pipeTo(new WritableStream());
    }),
  );
  return performance.now() - started;
}

async function onNewServer<Result>(
  dataDir: string,
  work: (server: Running) => Promise<Result>,
): Promise<Result> {
  const server = await startProduct(dataDir);
  return work(server).finally(() => server.stop());
}

/** Has another member repeat a call, with a pause after each, until `work` ends. */
async function beside(work: Promise<unknown>, server: Running, path: string): Promise<number[]> {
  const state = { isDone: false };
  const done = work.finally(() => (state.isDone = true));
  const times: number[] = [];
  const repeat = async (): Promise<void> => {
    while (!state.isDone) {
      times.push(await timed(server, USERS.other, path));
      await setTimeout(50);
    }
  };
  await Promise.all([done, repeat()]);
  return times;
}

async function exportMemory(dataDir: string): Promise<Figure> {
  const peakOf = (user: number): Promise<[megabytes: number, took: string]> =>
    onNewServer(dataDir, async (server) => {
      const took = await timed(server, user, EXPORT);
      return [Math.round(server.peakMegabytes()), `${(took / 1000).toFixed(1)} s`];
    });
  const [[small, smallTook], [large, largeTook]] = [
    await peakOf(USERS.long),
    await peakOf(USERS.longest),
  ];
  return {
    name: 'Peak memory exporting 500,000 trades',
    measured: `${large} MB (×${(large / small).toFixed(2)}), in ${largeTook}`,
    baseline: `${small} MB, 50,000 trades in ${smallTook}`,
    target: 'at most ×1.5',
    holds: large <= 1.5 * small,
  };
}

const OTHER_CALLS = [
  ['day read', `/tracker/get/day/session?date=${dateOf(0)}`, 100],
  ['small export', `/tracker/export-summary?period=Week&date=${dateOf(0)}`, 500],
] as const;

async function otherMembers(server: Running): Promise<Figure[]> {
  const p95s = async (work: Promise<unknown>): Promise<number[]> => {
    const times = await Promise.all(OTHER_CALLS.map(([, path]) => beside(work, server, path)));
    return times.map((each) => percentile(each, 0.95));
  };
  await p95s(setTimeout(500));
  const alone = await p95s(setTimeout(2000));
  const figures: Figure[] = [];
  for (const [what, path] of Object.entries({ export: EXPORT, record: '/auth/account/export' })) {
    const measured = await p95s(timed(server, USERS.longest, path));
    for (const [index, [name, , limit]] of OTHER_CALLS.entries()) {
      const p95 = measured[index] ?? Number.NaN;
      figures.push({
        name: `Another member's ${name} beside the ${what} of 500,000 trades, p95`,
        measured: time(p95),
        baseline: `${time(alone[index] ?? Number.NaN)}, alone`,
        target: `under ${limit} ms`,
        holds: p95 < limit,
      });
    }
  }
  return figures;
}

async function history(server: Running): Promise<Figure[]> {
  const calls = ['history?', 'limit-breaches?', 'review?time_zone=America/Chicago&'];
  const open = (user: number): Promise<number> =>
    timed(server, user, ...calls.map((call) => `/tracker/${call}${YEAR}`));
  const usually = async (work: () => Promise<number>): Promise<number> => {
    const times: number[] = [];
    while (times.length < 9) times.push(await work());
    return median(times);
  };
  const baseline = `${time(await usually(() => open(USERS.other)))}, an empty year`;
  const year = await usually(() => open(USERS.long));
  const list = (filter: string): Promise<number> =>
    usually(() => timed(server, USERS.long, `/tracker/trades?${YEAR}${filter}`));
  return [
    {
      name: "A year's History with 50,000 trades",
      measured: time(year),
      baseline,
      target: 'under 300 ms',
      holds: year < 300,
    },
    {
      name: 'The same, the first time after an upgrade',
      measured: time(await open(USERS.upgraded)),
      baseline,
    },
    {
      name: 'Its trades, filtered and totalled',
      measured: time(await list('&hour=20&outcome=lost')),
      baseline: `${time(await list(''))}, unfiltered`,
    },
  ];
}

export async function measureReview(folder: string): Promise<Figure[]> {
  const dataDir = join(folder, 'review');
  await seedYears(dataDir);
  return [
    await exportMemory(dataDir),
    ...(await onNewServer(dataDir, otherMembers)),
    ...(await onNewServer(dataDir, history)),
  ];
}
