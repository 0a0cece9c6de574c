import type { Site } from '@app/api/contract';
import { currentLocale, ENGLISH } from '@app/messages/locale';
import { matchPath } from 'react-router-dom';
import { mutate } from 'swr';
import { fetchMe } from '../api/resources/me.ts';
import { fetchSite } from '../api/resources/site.ts';
import { keyOf, preloadRead } from '../api/use-api.ts';
import { paths } from '../paths.ts';
import { currentToken, keepUser, storedMember } from '../session/session-store.ts';
import { storedJson } from '../session/stored.ts';
import { setUser } from '../session/use-user.ts';
import { MemberLayout, PublicLayout, routeTable } from './route-table.ts';

/** After this long the page is drawn without its data, and says that it is waiting. */
const PATIENCE_MS = 1000;

/** The site as this device last knew it does for now, and is replaced when the server answers. */
async function preloadSite(): Promise<void> {
  const site = storedJson<Site & { read_in?: string }>('site');
  if (!site || (site.read_in ?? ENGLISH.code) !== currentLocale().code)
    return preloadRead('/site', null);
  const key = keyOf('/site', null);
  await mutate(key, { success: true, message: '', data: site }, { revalidate: false });
  fetchSite().then(
    (reply) => mutate(key, reply, { revalidate: false }),
    () => undefined,
  );
}

async function askWhoIs(token: string): Promise<string> {
  const user = await fetchMe(token);
  keepUser(token, user);
  await setUser(token, user);
  return user.id;
}

async function preloadRecord(token: string, isTracker: boolean): Promise<void> {
  const [userId, { openRecord, preloadDay }] = await Promise.all([
    storedMember()?.id ?? askWhoIs(token),
    import('../offline/first-day.ts'),
  ]);
  await (isTracker ? preloadDay(userId, token) : openRecord(userId));
}

/** Fetches side by side what the first page would otherwise discover one step at a time. */
export async function preloadFirstPage(): Promise<void> {
  const token = currentToken();
  const route = routeTable.find(({ path }) => matchPath(path, location.pathname));
  const access = route?.access === 'either' ? (token ? 'user' : 'public') : route?.access;
  const guarded = access === 'user' || access === 'member';

  // A failure comes again when the page is drawn, and is shown then.
  const data = Promise.allSettled([
    preloadSite(),
    guarded && token && preloadRecord(token, route?.path === paths.tracker),
  ]);
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  await Promise.allSettled([
    access === 'public' && PublicLayout.preload(),
    guarded && token && MemberLayout.preload(),
    (!guarded || token) && route?.Page.preload(),
  ]);
  // The network is idle while the page is drawn. A font that came later would have it laid out twice.
  void Promise.allSettled([document.fonts.load('1em Inter Variable')]);
  await Promise.race([data, patience]);
}
