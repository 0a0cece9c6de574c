import { matchPath } from 'react-router-dom';
import { ME } from '../api/client.ts';
import { preloadApi } from '../api/use-api.ts';
import { currentToken } from '../session/session-store.ts';
import { MemberLayout, PublicLayout, routeTable } from './route-table.ts';

/** Fetches side by side what the first page would otherwise discover one step at a time. */
export async function preloadFirstPage(): Promise<void> {
  const token = currentToken();
  const route = routeTable.find(({ path }) => matchPath(path, location.pathname));
  const access = route?.access === 'either' ? (token ? 'user' : 'public') : route?.access;
  const guarded = access === 'user' || access === 'member';

  preloadApi('/site', null);
  if (guarded && token) preloadApi(ME, token);
  // A failure comes again when the page is drawn, and is shown then.
  await Promise.allSettled([
    access === 'public' && PublicLayout.preload(),
    guarded && token && MemberLayout.preload(),
    (!guarded || token) && route?.Page.preload(),
  ]);
}
