import { localDate } from '@app/tracker-kit';
import { matchPath } from 'react-router-dom';
import { ME } from '../api/client.ts';
import { preloadApi } from '../api/use-api.ts';
import { paths } from '../paths.ts';
import { currentToken } from '../session/session-store.ts';
import { dateAsked, dayPath } from './day-address.ts';
import { MemberLayout, PublicLayout, routeTable } from './route-table.ts';

/** After this long the page is drawn without its data, and says that it is waiting. */
const PATIENCE_MS = 1000;

/** Fetches side by side what the first page would otherwise discover one step at a time. */
export async function preloadFirstPage(): Promise<void> {
  const token = currentToken();
  const route = routeTable.find(({ path }) => matchPath(path, location.pathname));
  const access = route?.access === 'either' ? (token ? 'user' : 'public') : route?.access;
  const guarded = access === 'user' || access === 'member';

  const date = dateAsked(new URLSearchParams(location.search)) ?? localDate();

  // A failure comes again when the page is drawn, and is shown then.
  const data = Promise.allSettled([
    preloadApi('/site', null),
    guarded && token && preloadApi(ME, token),
    route?.path === paths.tracker && token && preloadApi(dayPath(date), token),
  ]);
  await Promise.allSettled([
    Promise.race([data, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]),
    access === 'public' && PublicLayout.preload(),
    guarded && token && MemberLayout.preload(),
    (!guarded || token) && route?.Page.preload(),
  ]);
}
