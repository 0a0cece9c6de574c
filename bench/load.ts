import autocannon from 'autocannon';
import { percentile } from './figures.ts';
import { dateOf, DAYS_EACH, idOf, tokenOf } from './seed.ts';

export interface Load {
  perSecond: number;
  p95: number;
  slowest: number;
}

type Call = Pick<autocannon.Request, 'method' | 'path' | 'headers' | 'body'>;

const DATES = Array.from({ length: DAYS_EACH }, (_, index) => dateOf(index));
const JSON_BODY = { 'content-type': 'application/json' };

/** Sends what `next` gives over ten connections. Any reply but a 2xx spoils the figure, and throws. */
export async function load(url: string, seconds: number, next: () => Call): Promise<Load> {
  const times: number[] = [];
  const result = await new Promise<autocannon.Result>((resolve, reject) => {
    const requests = [
      { setupRequest: (request: autocannon.Request) => ({ ...request, ...next() }) },
    ];
    autocannon({ url, connections: 10, duration: seconds, requests }, (error, done) =>
      error ? reject(error) : resolve(done),
    ).on('response', (_client, _status, _bytes, milliseconds) => times.push(milliseconds));
  });
  if (result.non2xx + result.errors > 0)
    throw new Error(`${result.non2xx + result.errors} calls failed.`);
  return {
    perSecond: times.length / result.duration,
    p95: percentile(times, 0.95),
    slowest: percentile(times, 1),
  };
}

/** The four kinds of call. Each visits every day once before any twice, in a scattered order. */
export function callsOver(
  users: number,
): Record<'read' | 'mark' | 'bareRead' | 'bareUpdate', () => Call> {
  const ids = Array.from({ length: users }, (_, user) => idOf(user));
  const scattered = (make: (user: number, date: string, turn: number) => Call): (() => Call) => {
    let turn = 0;
    return () => {
      const day = (++turn * 7919) % (users * DAYS_EACH);
      return make(day % users, DATES[Math.floor(day / users)] ?? '', turn);
    };
  };
  const signedIn = (user: number): Record<string, string> => ({
    authorization: `Bearer ${tokenOf(user)}`,
  });

  return {
    read: scattered((user, date) => ({
      method: 'GET',
      path: `/api/tracker/get/day/session?date=${date}`,
      headers: signedIn(user),
    })),
    mark: scattered((user, date, turn) => ({
      method: 'POST',
      path: '/api/tracker/mark-session',
      headers: { ...signedIn(user), ...JSON_BODY },
      body: JSON.stringify({ date, marking_type: 'loss', request_id: `mark-${turn}` }),
    })),
    bareRead: scattered((user, date) => ({
      method: 'GET',
      path: `/read?user_id=${ids[user]}&date=${date}`,
    })),
    bareUpdate: scattered((user, date, turn) => ({
      method: 'POST',
      path: '/update',
      headers: JSON_BODY,
      body: JSON.stringify({ user_id: ids[user], date, revision: `update-${turn}` }),
    })),
  };
}
