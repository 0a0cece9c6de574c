import { randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import PostalMime from 'postal-mime';
import { expect, onTestFinished } from 'vitest';
import { issueToken } from '../src/accounts/tokens.ts';
import { createUser } from '../src/accounts/users.ts';
import { readConfig } from '../src/platform/config/config.ts';
import { openDatabase } from '../src/platform/database/open-database.ts';
import type { Database } from '../src/platform/database/tables.ts';
import { BUILT, runProcess } from './run-process.ts';
import { startStripeStandIn } from './stripe-stand-in.ts';
import { emptyDatabase, temporaryFolder } from './test-database.ts';

export const DATABASES = process.env.TEST_DATABASE_URL ? ['SQLite', 'PostgreSQL'] : ['SQLite'];

export interface Call {
  method?: string;
  token?: string;
  body?: object | string;
  headers?: Record<string, string>;
}

/** One call over real HTTP. With a body it is a POST. */
export async function call(url: string, path: string, { method, token, body, headers }: Call = {}) {
  const reply = await fetch(`${url}/api${path}`, {
    method: method ?? (body ? 'POST' : 'GET'),
    headers: {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
      ...headers,
    },
    body: typeof body === 'object' ? JSON.stringify(body) : body,
  });
  const { data, code } = await reply.json();
  return { status: reply.status, data, code };
}

/** An empty database and a stand-in for Stripe, on which the built server runs as real processes. */
export async function liveSite(database: string) {
  const stripe = await startStripeStandIn();
  onTestFinished(() => stripe.close());
  const place: { DATA_DIR: string; DATABASE_URL?: string } =
    database === 'SQLite' ? { DATA_DIR: await temporaryFolder() } : await emptyDatabase();
  const settings = { ...place, ...stripe.env, PORT: '0', PUBLIC_URL: 'https://app.example.com' };
  const run = (args: string[], more = {}) =>
    runProcess([...BUILT, ...args], place.DATA_DIR, { ...settings, ...more });

  /** Closed again at once, so that it is the server that recovers SQLite's log after a kill. */
  const query = async <Result>(read: (db: Database) => Promise<Result>) => {
    const db = await openDatabase(readConfig(place), () => {});
    return read(db).finally(() => db.destroy());
  };

  return {
    ...place,
    stripe,
    run,
    query,
    async serve(more = {}) {
      const server = run([], more);
      return { ...server, url: (await server.address()).origin };
    },
    /** A signed-in account on its trial. */
    async member(url: string) {
      const names = { first_name: 'Sample', last_name: 'Trader' };
      const details = { ...names, email: `${randomUUID()}@example.com`, password_hash: 'unused' };
      const account = await query(async (db) => {
        const id = (await createUser(db, details, Date.now()))?.id ?? '';
        return { id, email: details.email, token: await issueToken(db, id, Date.now()) };
      });
      const trial = { token: account.token, body: { plan_id: 'trial' } };
      expect((await call(url, '/payment/create-checkout-session', trial)).status).toBe(200);
      return account;
    },
    async mails() {
      const folder = join(place.DATA_DIR, 'mail');
      const files = (await readdir(folder).catch(() => [])).filter((name) => name.endsWith('.eml'));
      return Promise.all(
        files.sort().map(async (name) => PostalMime.parse(await readFile(join(folder, name)))),
      );
    },
  };
}

export type LiveSite = Awaited<ReturnType<typeof liveSite>>;
