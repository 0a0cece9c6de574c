import { currentLocale } from '@app/messages/locale';
import { Workbox } from 'workbox-window';
import { workerOf } from '../language/files.ts';

const CHECK_EVERY_MS = 60 * 60_000;

/** Installs the service worker. When a newer one waits, `offer` is given the way to switch to it. */
export async function install(offer: (update: () => void) => void): Promise<void> {
  // The installed language stays: this tab may be the last one in the language before it.
  const known = await navigator.serviceWorker.getRegistration();
  const own = new URL(workerOf(currentLocale().code), location.origin).href;
  let address = (known?.installing ?? known?.waiting ?? known?.active)?.scriptURL ?? own;
  const workbox = new Workbox(address);
  let isAccepted = false;
  function update(): void {
    isAccepted = true;
    workbox.messageSkipWaiting();
  }

  // A worker at another address is another language, and no update.
  workbox.addEventListener('waiting', ({ sw }) => sw?.scriptURL === address && offer(update));
  let hadWorker = navigator.serviceWorker.controller !== null;
  workbox.addEventListener('controlling', () => {
    const before = address;
    address = navigator.serviceWorker.controller?.scriptURL ?? before;
    if (isAccepted) location.reload();
    // Another tab accepted. This one may be in mid-ladder, and is only offered the reload.
    else if (hadWorker && address === before) offer(() => location.reload());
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
