import { setTimeout } from 'node:timers/promises';
import type { Mark } from '@app/tracker-kit';
import { sql } from 'kysely';
import { expect, onTestFinished } from 'vitest';
import type { Database } from '../src/platform/database/tables.ts';
import { DAY, utcDate } from '../src/platform/runtime/time.ts';
import { call, type Call, type LiveSite } from './live-site.ts';
import { signed } from './stripe-stand-in.ts';
import { PLAN } from './test-server.ts';

const WRITERS = 4;
/** Of each writer. The plan below has a session for every one. */
const MARKS_A_DAY = 50;

export interface Acknowledged {
  marks: string[];
  payments: string[];
}

/** What the database holds, under the names that the load gives to its writes. */
export async function stored(db: Database): Promise<Acknowledged> {
  const days = await db.selectFrom('days').select(['date', 'marks']).execute();
  const grants = await db
    .selectFrom('ledger')
    .leftJoin('payments', (join) =>
      join.on(sql<boolean>`grant_key = 'order:' || payments.order_id`),
    )
    .select('payments.id')
    .where('source', '=', 'card')
    .execute();
  const marks = days.flatMap(({ date, marks: list }) =>
    (JSON.parse(list) as Mark[]).map((mark) => `${date} ${Number(mark.broker_percent)}`),
  );
  return { marks: marks.sort(), payments: grants.map(({ id }) => String(id)).sort() };
}

/**
 * Writers who all mark the same days, and buyers who pay again and again, spread over `urls`. As the
 * app and Stripe do, each repeats a call that got no reply or a 503, and never one that got a 200.
 * Any other reply fails the test.
 */
export async function startLoad(site: LiveSite, urls: string[]) {
  const trader = await site.member(String(urls[0]));
  const buyers = [await site.member(String(urls[0])), await site.member(String(urls[0]))];
  const acknowledged: Acknowledged = { marks: [], payments: [] };
  const refused = { dropped: 0, unavailable: 0 };
  const state = { turn: 0, isStopping: false, isOver: false, fault: undefined as unknown };

  const persist = async (path: string, request: Call) => {
    while (!state.isOver) {
      const url = String(urls[(state.turn += 1) % urls.length]);
      const reply = await call(url, path, request).catch(() => null);
      if (reply?.status === 200) return reply.data;
      if (reply && reply.status !== 503) throw new Error(`${path}: ${JSON.stringify(reply)}`);
      refused[reply ? 'unavailable' : 'dropped'] += 1;
      await setTimeout(50);
    }
    throw new Error('The test is over.');
  };

  const write = async (writer: number) => {
    const { token } = trader;
    for (let count = 0; !state.isStopping; count += 1) {
      const date = utcDate(Date.parse('2026-01-01') + Math.floor(count / MARKS_A_DAY) * DAY);
      if (count % MARKS_A_DAY === 0) {
        const body = { ...PLAN, date, target: '5000' };
        await persist('/tracker/initiate-update/session', { token, body });
      }
      // A payout that no other mark of the day has, so that each can be looked for.
      const broker_percent = `${80 + writer}.${11 + (count % MARKS_A_DAY)}`;
      const body = { date, marking_type: 'complete', broker_percent };
      const request_id = `${writer}-${count}`;
      await persist('/tracker/mark-session', { token, body: { ...body, request_id } });
      acknowledged.marks.push(`${date} ${Number(broker_percent)}`);
    }
  };

  const buy = async ({ token }: { token: string }) => {
    for (let count = 0; !state.isStopping; count += 1) {
      const choice = { token, body: { plan_id: 'monthly' } };
      const { checkout_url } = await persist('/payment/create-checkout-session', choice);
      const checkout = site.stripe.checkoutAt(checkout_url);
      const { payload, headers } = signed(checkout.pay());
      const deliver = () => persist('/payment/webhook', { body: payload, headers });
      const comeBack = () =>
        persist('/payment/confirm', { token, body: { session_id: checkout.session.id } });
      // Every other payment is told only once, so that no repeat can cover for a lost write.
      await Promise.all(count % 2 ? [deliver()] : [deliver(), deliver(), comeBack()]);
      acknowledged.payments.push(checkout.intent.id);
    }
  };

  const workers = [...Array.from({ length: WRITERS }, (_, n) => write(n)), ...buyers.map(buy)];
  const ended = Promise.all(workers.map((work) => work.catch((error) => (state.fault ??= error))));
  onTestFinished(async () => {
    state.isOver = true;
  });
  const throwFault = () => {
    if (state.fault) throw state.fault;
  };

  return {
    trader,
    buyers,
    acknowledged,
    refused,
    /** Waits until this many more marks and payments have been acknowledged. */
    async advance(marks: number, payments: number) {
      const marksDue = acknowledged.marks.length + marks;
      const paymentsDue = acknowledged.payments.length + payments;
      const isThere = () =>
        acknowledged.marks.length >= marksDue && acknowledged.payments.length >= paymentsDue;
      await expect.poll(() => Boolean(state.fault) || isThere(), { interval: 5 }).toBe(true);
      throwFault();
    },
    /** Lets each finish what it began, and returns everything that was acknowledged. */
    async stop(): Promise<Acknowledged> {
      state.isStopping = true;
      await ended;
      throwFault();
      return { marks: acknowledged.marks.toSorted(), payments: acknowledged.payments.toSorted() };
    },
  };
}
