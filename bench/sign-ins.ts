// A crowd signs in at once, as before a session of signals, while others go on marking.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { hashPassword } from '../apps/api/src/accounts/passwords.ts';
import { sqliteFileIn } from '../apps/api/src/platform/database/open-database.ts';
import { percentile, time, type Figure } from './figures.ts';
import { onPostgresCopy } from './postgres-copy.ts';
import { dateOf, seed, tokenOf } from './seed.ts';
import { startProduct } from './start-process.ts';

const CROWD = 200;
const MARKERS = 50;
const MARK_EVERY_MS = 1000;
const QUIET_MS = 3000;
const ROUNDS = 3;
const PASSWORD = 'a password of the bench';

/** Resolves to the time until the reply's last byte. Any reply but a 200 spoils the figure, and throws. */
async function timed(url: string, body: object, token?: string): Promise<number> {
  const started = performance.now();
  const headers = {
    'content-type': 'application/json',
    ...(token && { authorization: `Bearer ${token}` }),
  };
  const reply = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  await reply.arrayBuffer();
  if (!reply.ok) throw new Error(`${url} answered ${reply.status}.`);
  return performance.now() - started;
}

function mark(url: string, user: number): Promise<number> {
  const at = new Date().toISOString();
  const trade = { id: randomUUID(), at, marking_type: 'tie', stake: '7', broker_percent: '80' };
  const changes = [{ id: randomUUID(), date: dateOf(0), type: 'add', mark: trade }];
  return timed(`${url}/api/tracker/changes`, { changes }, tokenOf(user));
}

/** For as long as `work` takes, each marker sends at their own moment, one at a time as the app does. */
async function marksDuring(url: string, work: Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  const over = work.then(() => true);
  const isOverWithin = (pause: number): Promise<boolean> =>
    Promise.race([over, setTimeout(pause, false)]);
  const keepMarking = async (marker: number): Promise<void> => {
    let pause = (marker / MARKERS) * MARK_EVERY_MS;
    while (!(await isOverWithin(pause))) {
      const took = await mark(url, CROWD + marker);
      times.push(took);
      pause = Math.max(0, MARK_EVERY_MS - took);
    }
  };
  await Promise.all(Array.from({ length: MARKERS }, (_, marker) => keepMarking(marker)));
  return times;
}

async function measure(name: string, dataDir: string, databaseUrl?: string): Promise<Figure[]> {
  const server = await startProduct(dataDir, databaseUrl);
  const signIn = (user: number): Promise<number> =>
    timed(`${server.url}/api/auth/login`, {
      email: `trader${user}@example.com`,
      password: PASSWORD,
    });
  try {
    await marksDuring(server.url, setTimeout(1000));
    const alone = percentile(await marksDuring(server.url, setTimeout(QUIET_MS)), 0.95);
    const single = await signIn(0);
    let [p95, slowest] = [0, 0];
    for (let round = 0; round < ROUNDS; round++) {
      const crowd = Promise.all(Array.from({ length: CROWD }, (_, user) => signIn(user)));
      p95 = Math.max(p95, percentile(await marksDuring(server.url, crowd), 0.95));
      slowest = Math.max(slowest, ...(await crowd));
    }
    return [
      {
        name: `Mark while ${CROWD} sign in at once, p95, ${name}`,
        measured: time(p95),
        baseline: `${time(alone)}, alone`,
        target: 'under 250 ms',
        holds: p95 < 250,
      },
      {
        name: `The slowest of those sign-ins, ${name}`,
        measured: time(slowest),
        baseline: `${time(single)}, alone`,
      },
    ];
  } finally {
    await server.stop();
  }
}

export async function measureSignIns(folder: string): Promise<Figure[]> {
  const dataDir = join(folder, 'sign-ins');
  await seed(dataDir, CROWD + MARKERS);
  const db = new Sqlite(sqliteFileIn(dataDir));
  db.prepare('update users set password_hash = ?').run(await hashPassword(PASSWORD));
  db.close();
  const onPostgres = await onPostgresCopy(dataDir, (url) => measure('PostgreSQL', dataDir, url));
  return [...(await measure('SQLite', dataDir)), ...(onPostgres ?? [])];
}
