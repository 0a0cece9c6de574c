import { once } from 'node:events';
import { request } from 'node:http';
import { expect, test } from 'vitest';
import { call, DATABASES, liveSite } from '../test/live-site.ts';
import { startLoad, stored } from '../test/load.ts';
import { PLAN } from '../test/test-server.ts';

const KILLS = 20;

test.for(DATABASES)(
  'killed twenty times on %s, it keeps every acknowledged mark and payment, once',
  async (database, { annotate }) => {
    const site = await liveSite(database);
    let server = await site.serve();
    const urls = [server.url];
    const load = await startLoad(site, urls);
    for (let kill = 0; kill < KILLS; kill += 1) {
      await load.advance(5 + kill, 1);
      await server.stop('SIGKILL');
      server = await site.serve();
      urls[0] = server.url;
    }
    const acknowledged = await load.stop();
    expect(load.refused.dropped).toBeGreaterThanOrEqual(KILLS);
    expect(await site.query(stored)).toEqual(acknowledged);

    const validities = await Promise.all(
      load.buyers.map(async ({ token }) => (await call(server.url, '/auth/me', { token })).data),
    );
    const paidDays = validities.reduce((sum, { validity }) => sum + validity - 7, 0);
    expect(paidDays).toBe(30 * acknowledged.payments.length);

    // A mail that was being sent at a kill waits in the outbox until its lease is over.
    expect(await server.stop('SIGTERM')).toBe(0);
    const waiting = await site.query((db) => db.selectFrom('outbox').select('payload').execute());
    const receipts = JSON.stringify([await site.mails(), waiting]);
    expect(acknowledged.payments.filter((id) => !receipts.includes(id))).toEqual([]);
    const queued = waiting.flatMap(({ payload }) => payload.match(/pi_\w+/) ?? []);
    expect(queued).toHaveLength(new Set(queued).size);
    await annotate(`${acknowledged.marks.length} marks, ${acknowledged.payments.length} payments`);
  },
);

test.for(DATABASES)(
  'asked to stop on %s, it takes no new call and finishes the one that it has',
  async (database) => {
    const site = await liveSite(database);
    const server = await site.serve();
    const { token } = await site.member(server.url);
    const underWay = request(`${server.url}/api/tracker/initiate-update/session`, {
      method: 'POST',
      headers: {
        authorization: `Bearer ${token}`,
        'content-type': 'application/json',
        expect: '100-continue',
      },
    });
    await once(underWay, 'continue');

    const exitCode = server.stop('SIGTERM');
    await expect.poll(() => call(server.url, '/health').catch(() => 'refused')).toBe('refused');
    const [reply] = await once(
      underWay.end(JSON.stringify({ ...PLAN, date: '2026-05-18' })),
      'response',
    );
    expect(reply.resume().statusCode).toBe(200);
    expect(await exitCode).toBe(0);
    expect(await site.query((db) => db.selectFrom('days').select('date').execute())).toEqual([
      { date: '2026-05-18' },
    ]);
  },
);
