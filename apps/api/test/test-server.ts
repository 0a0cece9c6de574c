import { randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { InjectOptions } from 'fastify';
import PostalMime from 'postal-mime';
import { onTestFinished } from 'vitest';
import { hashPassword } from '../src/accounts/passwords.ts';
import { issueToken } from '../src/accounts/tokens.ts';
import { createUser } from '../src/accounts/users.ts';
import { readConfig } from '../src/platform/config/config.ts';
import type { Role } from '../src/platform/http/caller.ts';
import { createServer } from '../src/server.ts';
import { everyRow } from './every-row.ts';
import { emptyDatabase } from './test-database.ts';

export const PASSWORD = 'correct horse';
export const ADMIN = 'admin@example.com';

export const MONDAY = { day: 'Monday', date: '2026-05-18' };
export const PLAN = {
  mode: 'MODERATE',
  mode_perc: '0.7',
  init_balance: '1000',
  target: '50',
  target_type: '$',
  broker_percent: '80',
  m_multiplier: '2.25',
};

const passwordHash = await hashPassword(PASSWORD);

type Method = NonNullable<InjectOptions['method']>;

/** A server on an empty database, with a clock that only the test moves. Closed after the test. */
export async function testServer(
  settings: Record<string, string | undefined> = {},
  webDir?: string,
) {
  const env = {
    ADMIN_EMAILS: ADMIN,
    ...(settings.DATA_DIR ? {} : await emptyDatabase()),
    ...settings,
  };
  const config = readConfig(env);
  const logged: string[] = [];
  const printed: string[] = [];
  let time = Date.parse('2026-05-18T09:00:00Z');

  const server = await createServer(config, {
    webDir,
    now: () => time,
    log: (message, fields) => logged.push(`${message} ${JSON.stringify(fields)}`),
    print: (text) => printed.push(text),
  });
  onTestFinished(() => server.close());
  const { db } = server.services;

  /** Calls the API with this token. A GET's input goes in the query, any other's in the body. */
  const clientFor = (token?: string, language?: string) => {
    const call = async (method: Method, path: string, input?: object, more: InjectOptions = {}) => {
      const reply = await server.app.inject({
        method,
        url: `/api${path}`,
        ...(method === 'GET' ? { query: input as Record<string, string> } : { payload: input }),
        ...more,
        headers: {
          ...(token && { authorization: `Bearer ${token}` }),
          ...(language !== undefined && { 'x-language': language }),
          ...more.headers,
        },
      });
      const isJson = reply.headers['content-type']?.toString().includes('json');
      const body = isJson ? reply.json() : {};
      const { statusCode: status, headers, rawPayload: raw } = reply;
      return { status, headers, raw, body, data: body.data, code: body.code };
    };
    const using = (method: Method) => (path: string, input?: object, more?: InjectOptions) =>
      call(method, path, input, more);
    return {
      call,
      get: using('GET'),
      post: using('POST'),
      put: using('PUT'),
      delete: using('DELETE'),
      me: async () => (await call('GET', '/auth/me')).data,
    };
  };

  /** A confirmed, signed-in account with no plan. */
  const user = async (email = `${randomUUID()}@example.com`, names = {}) => {
    const details = { email, password_hash: passwordHash, first_name: 'Sample', last_name: 'User' };
    const row = await createUser(db, { ...details, ...names }, time);
    if (!row) throw new Error(`${email} is taken.`);
    const token = await issueToken(db, row.id, time);
    return { ...clientFor(token), id: row.id, email, token };
  };

  /** Every local mail so far, oldest first. */
  const mails = async () => {
    await server.jobs.outbox.run();
    const folder = join(config.DATA_DIR, 'mail');
    const printedAt = (file: string) => printed.findIndex((text) => text.includes(file));
    const files = await readdir(folder).catch(() => []);
    files.sort((a, b) => printedAt(a) - printedAt(b));
    return Promise.all(
      files.map(async (file) => PostalMime.parse(await readFile(join(folder, file)))),
    );
  };

  return {
    ...server,
    env,
    db,
    logged,
    printed,
    guest: clientFor(),
    clientFor,
    user,
    /** A signed-in account on the first day of its trial. */
    async member(email?: string) {
      const account = await user(email);
      await account.post('/payment/create-checkout-session', { plan_id: 'trial' });
      return account;
    },
    /** A signed-in account with this role and no plan. */
    async staff(role: Role, email = `${role}@example.com`) {
      const account = await user(email);
      await db
        .updateTable('users')
        .set({ staff_role: role })
        .where('id', '=', account.id)
        .execute();
      return account;
    },
    mails,
    async lastCode() {
      return /\d{6}/.exec((await mails()).at(-1)?.subject ?? '')?.[0] ?? 'no code was mailed';
    },
    wait(milliseconds: number) {
      time += milliseconds;
    },
    /** Every row of every table, to show that a call changed nothing or stored no secret. */
    everything: async () => (await everyRow(db)).join('\n'),
  };
}

export type TestServer = Awaited<ReturnType<typeof testServer>>;
export type Client = TestServer['guest'];

export function atOnce<Result>(count: number, work: (index: number) => Promise<Result>) {
  return Promise.all(Array.from({ length: count }, (_, index) => work(index)));
}

export function statusesOf(replies: { status: number }[]) {
  return replies.map(({ status }) => status).sort((a, b) => a - b);
}

/** A six-digit code that is not this one. */
export function otherThan(code: string) {
  return code === '000000' ? '000001' : '000000';
}
