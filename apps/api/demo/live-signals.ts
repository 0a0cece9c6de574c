import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { attemptsEnd, type SignalEvent } from '@app/tracker-kit/signals';
import { appendEvents, lastNumber } from '../src/capabilities/signals/chain.ts';
import { queueDelivery, startDelivery } from '../src/capabilities/signals/desk-writes.ts';
import { readSignal } from '../src/capabilities/signals/stored-signals.ts';
import { applyChange } from '../src/platform/audit/audit.ts';
import type { Database } from '../src/platform/database/tables.ts';
import { isoTime, SECOND } from '../src/platform/runtime/time.ts';
import type { Services } from '../src/platform/services.ts';
import { EXAMPLE_ASSETS, inventAttempts } from './seed-signals.ts';

const NOTICE = 45 * SECOND;
/** Time for a visitor at the desk to give the result first. */
const RESULT_AFTER = 20 * SECOND;

type Wait = (milliseconds: number) => Promise<unknown>;

async function write(
  services: Services,
  eventAt: (trx: Database, at: string) => Promise<SignalEvent | null>,
): Promise<void> {
  // For its lock alone: nobody on the staff did this, so the audit log gets no entry.
  await applyChange(services, '', async (trx, now) => {
    const event = await eventAt(trx, isoTime(now));
    if (event) await queueDelivery(trx, services, await appendEvents(trx, [event]), now);
    return null;
  });
  startDelivery(services);
}

/** One example signal from its publishing to its result, delivered as any other is. */
export async function playSignal(services: Services, wait: Wait): Promise<void> {
  const id = `example-${randomUUID()}`;
  const terms = {
    asset: EXAMPLE_ASSETS[Math.floor(Math.random() * EXAMPLE_ASSETS.length)] ?? '',
    otc: true,
    direction: Math.random() < 0.5 ? 'up' : 'down',
    entry_at: isoTime(Math.ceil((services.now() + NOTICE) / (15 * SECOND)) * 15 * SECOND),
    expiry_seconds: 60,
    gales: 1,
    payout: '85.00',
  } as const;
  await write(services, async (trx, at) => {
    const number = (await lastNumber(trx)) + 1;
    return { type: 'published', id, at, number, is_example: true, ...terms };
  });

  const attempts = inventAttempts(Math.random, terms.gales);
  await wait(attemptsEnd(terms, attempts.length) + RESULT_AFTER - services.now());
  await write(services, async (trx, at) => {
    const signal = await readSignal(trx, id);
    if (!signal || signal.attempts || signal.withdrawal) return null;
    return { type: 'result', id, at, attempts, reason: null };
  });
}

/** Plays one after another until it is stopped, so that there is always one to watch. */
export async function playSignals(services: Services, signal: AbortSignal): Promise<void> {
  const wait: Wait = (time) => setTimeout(time, undefined, { signal });
  try {
    while (!signal.aborted) {
      await playSignal(services, wait);
      await wait(RESULT_AFTER);
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}
