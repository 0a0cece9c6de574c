/** Each write adds to the chain, the outbox and the audit log in one transaction. */
import type { Signal, SignalEvent, SignalTerms } from '@app/tracker-kit/signals';
import { applyChange } from '../../platform/audit/audit.ts';
import type { Database } from '../../platform/database/tables.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { appendEvents, lastNumber, type Written } from './chain.ts';
import { t } from './messages.ts';
import { queuePosts } from './posts/posts.ts';
import { queuePushes } from './push/pushes.ts';
import { numbered, publishing } from './rules.ts';
import type { PublishRequest } from './schemas.ts';
import { saveDeskSettings } from './settings.ts';
import { readSignal, readSignals } from './stored-signals.ts';
import { tellInstances } from './stream/instances.ts';

/** Call it in the transaction that wrote the events, and `startDelivery` after it. */
export async function queueDelivery(
  trx: Database,
  services: Services,
  written: Written[],
  now: number,
): Promise<void> {
  if (services.feed) await queuePosts(trx, written, now);
  await queuePushes(trx, written, now);
  await tellInstances(trx, services.config);
}

export function startDelivery({ jobs }: Services): void {
  void jobs.signalPosts.run();
  // Open apps come first: each push costs a key exchange on this thread.
  void jobs.signalStreams
    .run()
    .then(() => Promise.all([jobs.pushes.run(), jobs.resultPosts.run()]));
}

export async function requireSignal(db: Database, id: string): Promise<Signal> {
  const signal = await readSignal(db, id);
  if (!signal) throw new ApiError('not_found', () => t('unknownSignal'));
  return signal;
}

/** Publishes those that may be. Returns the refusal of each that may not, by its place in the list. */
export async function publishAll(
  services: Services,
  staffId: string,
  requests: PublishRequest[],
  { remember = false } = {},
): Promise<Map<number, ApiError>> {
  const refusals = new Map<number, ApiError>();
  await applyChange(services, staffId, async (trx, now) => {
    const ids = requests.map(({ id }) => id);
    const known: Map<string, SignalTerms & { number: number }> = await readSignals(trx, ids);
    const first = (await lastNumber(trx)) + 1;
    const events: SignalEvent[] = [];
    for (const [index, request] of requests.entries()) {
      try {
        const event = publishing(request, known.get(request.id), first + events.length, now);
        if (!event) continue;
        events.push(event);
        known.set(event.id, event);
        const { expiry_seconds, gales, payout } = event;
        if (remember) await saveDeskSettings(trx, { expiry_seconds, gales, payout });
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        refusals.set(index, error);
      }
    }
    if (events.length === 0) return null;

    const notes = new Map(requests.map(({ id, note }) => [id, note || null]));
    await queueDelivery(trx, services, await appendEvents(trx, events, notes), now);
    // Numbers only: the log is read by people who may not hear of a live signal.
    const summary =
      events.length === 1
        ? t('auditPublished', { number: String(first) })
        : t('auditList', { first: String(first), last: String(first + events.length - 1) });
    return { area: 'signals', summary };
  });
  startDelivery(services);
  return refusals;
}

/** Adds a result or a withdrawal, if `rule` gives one. Returns the signal as it then stands. */
export async function amend(
  services: Services,
  staffId: string,
  id: string,
  rule: (signal: Signal, now: number) => SignalEvent | null,
): Promise<Signal> {
  await applyChange(services, staffId, async (trx, now) => {
    const signal = await requireSignal(trx, id);
    const event = rule(signal, now);
    if (!event) return null;
    await queueDelivery(trx, services, await appendEvents(trx, [event]), now);
    const summary =
      event.type === 'withdrawn'
        ? t('auditWithdrawn', numbered(signal))
        : signal.attempts
          ? t('auditCorrected', numbered(signal))
          : t('auditResult', numbered(signal));
    return { area: 'signals', summary };
  });
  startDelivery(services);
  return requireSignal(services.db, id);
}
