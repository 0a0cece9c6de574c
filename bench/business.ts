// The operator's heaviest work: the dashboard of a large site, and moving a list of members in.
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { median, percentile, time, type Figure } from './figures.ts';
import { seedBusiness } from './seed-business.ts';
import { dateOf, seed, tokenOf } from './seed.ts';
import { startProduct } from './start-process.ts';

const TRADERS = 20;
const MEMBERS = 100_000;
const ARRIVALS = 10_000;
/** As the app sends them. */
const PER_CALL = 250;
const OWNER = 1;

type Timed = (path: string, user: number, body?: object) => Promise<number>;

const timerFor =
  (url: string): Timed =>
  async (path, user, body) => {
    const started = performance.now();
    const reply = await fetch(`${url}/api${path}`, {
      headers: { authorization: `Bearer ${tokenOf(user)}`, 'content-type': 'application/json' },
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
    const text = await reply.text();
    if (!reply.ok) throw new Error(`${path} answered ${text}`);
    return performance.now() - started;
  };

/** Starts a day read every 20 ms, whether or not the last has been answered, until `work` ends. */
async function readsDuring(timed: Timed, work: Promise<unknown>): Promise<number[]> {
  const reads: Promise<number>[] = [];
  const ended = work.then(() => true);
  do reads.push(timed(`/tracker/get/day/session?date=${dateOf(0)}`, 10));
  while (!(await Promise.race([ended, setTimeout(20, false)])));
  return Promise.all(reads);
}

async function dashboard(timed: Timed, payments: number): Promise<Figure[]> {
  const figures: Figure[] = [];
  const first = await timed('/admin/numbers', OWNER);
  const pages = {
    'The charts of 12 months': '/admin/numbers',
    "The dashboard's figures": '/admin/figures',
    [`The list and sum of ${payments} payments`]: '/admin/payments',
    'A search of those payments': '/admin/payments?search=buyer4242',
  };
  for (const [name, path] of Object.entries(pages)) {
    const samples: number[] = [];
    for (let round = 0; round < 7; round++) samples.push(await timed(path, OWNER));
    figures.push({
      name: `${name}, at 100,000 members`,
      measured: time(median(samples)),
      baseline: `${time(Math.max(...samples))}, the slowest of 7`,
      target: 'under 500 ms',
      holds: median(samples) < 500,
    });
  }
  const name = 'The first charts after an upgrade, which replay every ledger once';
  return [...figures, { name, measured: `${(first / 1000).toFixed(1)} s`, baseline: '' }];
}

async function moveIn(timed: Timed): Promise<Figure[]> {
  const atRest = await readsDuring(timed, setTimeout(2000));
  let took = 0;
  async function move(): Promise<void> {
    for (let start = 0; start < ARRIVALS; start += PER_CALL) {
      const members = Array.from({ length: PER_CALL }, (_, index) => ({
        email: `moved${start + index}@example.com`,
        first_name: 'Sample',
        days_left: 5 + (index % 90),
        telegram_id: 5_000_000_000 + start + index,
      }));
      took += await timed('/admin/move-in', OWNER, { members });
    }
  }
  const reads = await readsDuring(timed, move());
  return [
    {
      name: 'Moving 10,000 members in, with invitations and Telegram ids',
      measured: `${(took / 1000).toFixed(1)} s`,
      baseline: '',
      target: 'under 30 s',
      holds: took < 30_000,
    },
    {
      name: 'Day reads meanwhile, p95',
      measured: `${time(percentile(reads, 0.95))}, the slowest ${time(Math.max(...reads))}`,
      baseline: `${time(percentile(atRest, 0.95))}, at rest`,
      target: 'under 250 ms',
      holds: percentile(reads, 0.95) < 250,
    },
  ];
}

export async function measureBusiness(folder: string): Promise<Figure[]> {
  const dataDir = join(folder, 'business');
  await seed(dataDir, TRADERS);
  const payments = seedBusiness(dataDir, TRADERS, MEMBERS);
  const product = await startProduct(dataDir);
  try {
    const timed = timerFor(product.url);
    return [...(await dashboard(timed, payments)), ...(await moveIn(timed))];
  } finally {
    await product.stop();
  }
}
