import type { SignalPush } from '@app/api/contract';
import {
  cleanupOutdatedCaches,
  createHandlerBoundToURL,
  precacheAndRoute,
  type PrecacheEntry,
} from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { isNeededBy, pageOf } from '../language/files.ts';
import { paths } from '../paths.ts';

interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  install: Lasting;
  activate: Lasting;
  message: Lasting & { data?: { type?: string } };
  push: Lasting & { data: { json(): SignalPush } };
  notificationclick: Lasting & { notification: Notification };
}

interface Tab {
  url: string;
  focus(): Promise<unknown>;
}

/** The little of a worker's scope that is used here: its own types clash with the page's. */
declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  location: { href: string };
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { type: 'window' }): Promise<Tab[]>;
    openWindow(url: string): Promise<unknown>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(
    type: Type,
    listener: (event: Events[Type]) => void,
  ): void;
};

const language = new URL(self.location.href).searchParams.get('language') ?? 'en';
const page = pageOf(language);

// Only the build's own files are kept, in one language. No route matches the API, so its replies are never cached.
precacheAndRoute(
  self.__WB_MANIFEST.filter(({ url }) => isNeededBy(language, url)),
  { directoryIndex: page },
);
cleanupOutdatedCaches();

// Every page opens from the cache, so a hung network delays nothing. The API and files are no pages.
registerRoute(
  new NavigationRoute(createHandlerBoundToURL(`/${page}`), {
    denylist: [/^\/api(\/|\?|$)/, /^[^?]*\.\w+(\?|$)/],
  }),
);

// Another language was asked for, so its worker takes over as soon as it has all its files.
self.addEventListener('install', () => {
  const { active } = self.registration;
  if (active && active.scriptURL !== self.location.href) void self.skipWaiting();
});

// The tab that installed the first worker can go offline without a reload.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

// A newer worker waits until the trader accepts the update, or every tab has closed.
self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') event.waitUntil(self.skipWaiting());
});

// Every push shows a notification, also over an open app: iOS ends a subscription that shows none.
self.addEventListener('push', (event) => {
  const { title, body, tag, url } = event.data.json();
  // A withdrawal takes its signal's place, and must be heard all the same.
  const options = { body, tag, renotify: true, icon: '/icons/icon-192.png', data: url };
  event.waitUntil(self.registration.showNotification(title, options));
});

/** An open tracker shows the signal already, and must not be led away from a running session. */
async function bringUp(url: string): Promise<unknown> {
  const tabs = await self.clients.matchAll({ type: 'window' });
  const tab = tabs.find((each) => [paths.tracker, url].includes(new URL(each.url).pathname));
  return tab ? tab.focus() : self.clients.openWindow(url);
}

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(bringUp(event.notification.data));
});
