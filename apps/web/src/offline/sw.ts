import {
  cleanupOutdatedCaches,
  createHandlerBoundToURL,
  precacheAndRoute,
  type PrecacheEntry,
} from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

/** The little of a worker's scope that is used here: its own types clash with the page's. */
declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: 'activate' | 'message',
    listener: (event: { data?: { type?: string }; waitUntil(work: Promise<void>): void }) => void,
  ): void;
};

// Only the build's own files are kept. No route matches the API, so its replies are never cached.
precacheAndRoute(self.__WB_MANIFEST);
cleanupOutdatedCaches();

// Every page opens from the cache, so a hung network delays nothing. The API and files are no pages.
registerRoute(
  new NavigationRoute(createHandlerBoundToURL('/index.html'), {
    denylist: [/^\/api(\/|\?|$)/, /^[^?]*\.\w+(\?|$)/],
  }),
);

// The tab that installed the first worker can go offline without a reload.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

// A newer worker waits until the trader accepts the update, or every tab has closed.
self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') event.waitUntil(self.skipWaiting());
});
