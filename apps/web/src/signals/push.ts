import { removePush, savePush } from '../api/resources/signals.ts';
import { store, stored } from '../session/stored.ts';

/** An iPhone has it only in an app on the Home Screen, and no browser has it on plain http. */
export const canPush = (): boolean => 'serviceWorker' in navigator && 'PushManager' in window;

export async function currentPush(): Promise<PushSubscription | null> {
  const worker = canPush() ? await navigator.serviceWorker.getRegistration() : undefined;
  return (await worker?.pushManager.getSubscription()) ?? null;
}

function save(subscription: PushSubscription): Promise<void> {
  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  const time_zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return savePush({ endpoint: subscription.endpoint, keys: { p256dh, auth }, time_zone });
}

/** Call it straight from a tap, with nothing awaited first: iOS refuses it otherwise. */
export async function startPush(manager: PushManager, key: string, userId: string): Promise<void> {
  const subscription = await manager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: key,
  });
  try {
    await save(subscription);
    store('push', userId);
  } catch (error) {
    await subscription.unsubscribe();
    throw error;
  }
}

/** Ends it in the browser, which is enough: the push service then tells the server. */
export async function dropPush(): Promise<PushSubscription | null> {
  const subscription = await currentPush();
  await subscription?.unsubscribe();
  store('push', null);
  return subscription;
}

export async function stopPush(): Promise<void> {
  const subscription = await dropPush();
  if (subscription) await removePush(subscription.endpoint).catch(() => undefined);
}

/** The server ties a subscription to a sign-in, so each start hands it over again, if it is this user's. */
export async function renewPush(userId: string): Promise<void> {
  const owner = stored('push');
  if (owner === null) return;
  const subscription = owner === userId && (await currentPush());
  await (subscription ? save(subscription) : dropPush());
}
