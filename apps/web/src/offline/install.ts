import { Workbox } from 'workbox-window';

const CHECK_EVERY_MS = 60 * 60_000;

/** Installs the service worker. When a newer one waits, `offer` is given the way to switch to it. */
export async function install(offer: (update: () => void) => void): Promise<void> {
  const workbox = new Workbox('/sw.js');
  let isAccepted = false;
  function update(): void {
    isAccepted = true;
    workbox.messageSkipWaiting();
  }

  workbox.addEventListener('waiting', () => offer(update));
  let hadWorker = navigator.serviceWorker.controller !== null;
  workbox.addEventListener('controlling', () => {
    if (isAccepted) location.reload();
    // Another tab accepted. This one may be in mid-ladder, and is only offered the reload.
    else if (hadWorker) offer(() => location.reload());
    hadWorker = true;
  });
  await workbox.register();

  // An installed app can stay open for weeks, and the browser looks only when a page loads.
  let checkedAt = Date.now();
  document.addEventListener('visibilitychange', () => {
    if (document.hidden || Date.now() - checkedAt < CHECK_EVERY_MS) return;
    checkedAt = Date.now();
    workbox.update().catch(() => undefined);
  });
}
