import { setImmediate } from 'node:timers/promises';
import type { Signal } from '@app/tracker-kit/signals';
import type { Tables } from '../../../platform/database/tables.ts';
import type { Carrier } from '../../../platform/outbox/outbox.ts';
import { reasonOf } from '../../../platform/runtime/log.ts';
import { MINUTE, SECOND } from '../../../platform/runtime/time.ts';
import { word } from '../../../platform/runtime/wording.ts';
import type { Services } from '../../../platform/services.ts';
import { admitted } from '../audience.ts';
import { entryOf, headlineOf, termsOf } from '../describe.ts';
import type { SignalPush } from '../reply-schemas.ts';
import { inBatches, readSignal } from '../stored-signals.ts';
import { isPushEndpoint } from './endpoint.ts';
import { pushKeys } from './keys.ts';
import { t } from './messages.ts';
import { PUSH_TIMEOUT } from './push-service.ts';
import { queuePush, staleAt, type PushOrder } from './pushes.ts';

type Device = Tables['push_subscriptions'];

/** Devices in one item. A crash repeats at most the items in hand, and the tag hides the repeat. */
const BATCH = 100;
const NO_ANSWER = 0;

const isGone = (status: number): boolean => status === 404 || status === 410;
const isTaken = (status: number): boolean => status >= 200 && status < 300;
const isPassing = (status: number): boolean =>
  status === NO_ANSWER || status === 429 || status >= 500;

function pushOf({ type }: PushOrder, signal: Signal, zone: string): SignalPush {
  const lines =
    type === 'withdrawn'
      ? [t('withdrawn'), signal.withdrawal?.reason]
      : [entryOf(signal, zone), termsOf(signal), signal.note];
  const body = lines.filter(Boolean).join('\n');
  return { title: headlineOf(signal), body, tag: `signal-${signal.number}`, url: '/signals' };
}

async function allowedOf<Row extends Pick<Device, 'token_hash'>>(
  services: Services,
  devices: Row[],
): Promise<Row[]> {
  const allowed = await admitted(
    services,
    devices.map(({ token_hash }) => token_hash),
  );
  return devices.filter(({ token_hash }) => allowed.has(token_hash));
}

async function split(services: Services, order: PushOrder, signal: Signal): Promise<void> {
  const { db, now } = services;
  const { signal_id, type } = order;
  const pushed = db.selectFrom('signal_pushes').selectAll().where('signal_id', '=', signal_id);
  // Nobody is woken for the withdrawal of a signal that never woke them.
  if (type === 'withdrawn' && !(await pushed.executeTakeFirst())) return;

  const all = await db.selectFrom('push_subscriptions').select(['id', 'token_hash']).execute();
  const ids: string[] = [];
  for (const batch of inBatches(all, 1000)) {
    ids.push(...(await allowedOf(services, batch)).map(({ id }) => id));
    await setImmediate();
  }
  await db.transaction().execute(async (trx) => {
    if (type === 'published') {
      const isFirst = await trx
        .insertInto('signal_pushes')
        .values({ signal_id, devices: ids.length, sent: 0 })
        .onConflict((conflict) => conflict.doNothing())
        .returning('signal_id')
        .executeTakeFirst();
      if (!isFirst) return;
    }
    for (const devices of inBatches(ids, BATCH)) {
      await queuePush(trx, { ...order, devices }, signal, now());
    }
  });
}

/** Each device's id, with the status that its service answered. */
async function pushTo(
  services: Services,
  devices: Device[],
  order: PushOrder,
  signal: Signal,
): Promise<[id: string, status: number][]> {
  const { db, now, log, publicUrl } = services;
  const { generateRequestDetails } = await import('web-push');
  const { public_key: publicKey, private_key: privateKey } = await pushKeys(db);
  const subject = publicUrl().startsWith('https:') ? publicUrl() : 'mailto:no-reply@example.com';
  const faults = new Set<string>();
  const push = async ({ endpoint, p256dh, auth, time_zone, language }: Device): Promise<number> =>
    services.pushService(
      generateRequestDetails(
        { endpoint, keys: { p256dh, auth } },
        JSON.stringify(word(() => pushOf(order, signal, time_zone), language)),
        {
          vapidDetails: { subject, publicKey, privateKey },
          TTL: Math.max(0, Math.ceil((staleAt(signal) - now()) / SECOND)),
          urgency: 'high',
        },
      ),
    );

  const answers: Promise<[string, number]>[] = [];
  for (const device of devices) {
    const status = push(device).catch((error: unknown) => {
      faults.add(reasonOf((error as Error).cause ?? error));
      return NO_ANSWER;
    });
    answers.push(status.then((code) => [device.id, code]));
    // Encrypting takes this thread, so other calls get in between two.
    await setImmediate();
  }
  const statuses = await Promise.all(answers);
  for (const [, status] of statuses) {
    if (status !== NO_ANSWER && !isTaken(status) && !isGone(status)) faults.add(`HTTP ${status}`);
  }
  if (faults.size > 0) log('Some pushes were not taken', { reason: [...faults].join('; ') });
  return statuses;
}

async function send(services: Services, order: PushOrder): Promise<void> {
  const { db, now } = services;
  const signal = await readSignal(db, order.signal_id);
  if (!signal || (order.type === 'published' && (signal.withdrawal || signal.attempts))) return;
  if (!order.devices) return split(services, order, signal);

  const stored = await db
    .selectFrom('push_subscriptions')
    .innerJoin('users', 'users.id', 'push_subscriptions.user_id')
    .selectAll('push_subscriptions')
    .select('users.language as chosen')
    .where('push_subscriptions.id', 'in', order.devices)
    .execute();
  const devices = (await allowedOf(services, stored))
    .filter(({ endpoint }) => isPushEndpoint(endpoint))
    .map(({ chosen, ...device }) => ({ ...device, language: chosen ?? device.language }));
  const statuses = await pushTo(services, devices, order, signal);
  const those = (test: (status: number) => boolean): string[] =>
    statuses.filter(([, status]) => test(status)).map(([id]) => id);
  const [gone, again] = [those(isGone), those(isPassing)];

  await db.transaction().execute(async (trx) => {
    if (order.type === 'published') {
      await trx
        .updateTable('signal_pushes')
        .set((row) => ({ sent: row('sent', '+', those(isTaken).length) }))
        .where('signal_id', '=', signal.id)
        .execute();
    }
    if (gone.length > 0)
      await trx.deleteFrom('push_subscriptions').where('id', 'in', gone).execute();
    if (again.length === 0) return;
    // Only those that failed, and less often the further off the signal is.
    const pause = Math.max(5 * SECOND, (staleAt(signal) - now()) / 3);
    await queuePush(trx, { ...order, devices: again }, signal, now(), Math.round(now() + pause));
  });
}

export function pushCarrier(services: Services): Carrier {
  return {
    kind: 'push',
    lanes: ['urgent'],
    atOnce: 4,
    failure: 'A push could not be sent',
    lease: 3 * PUSH_TIMEOUT,
    firstPause: SECOND,
    longestPause: MINUTE,
    send: (payload) => send(services, payload as PushOrder),
  };
}
