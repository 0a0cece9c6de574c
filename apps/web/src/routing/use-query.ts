import { useLocation, useSearchParams } from 'react-router-dom';

/** The query of this very moment. The router draws a change some time after it is made. */
export const queryNow = (): URLSearchParams => new URLSearchParams(window.location.search);

/**
 * The address's query as drawn, and a function that changes the named values in place. An empty one
 * is taken off. The rest is read afresh, so a change that is not drawn yet stays.
 */
export function useQuery(): [
  query: URLSearchParams,
  change: (values: Record<string, string | undefined>) => void,
] {
  const [query, setQuery] = useSearchParams();
  const { pathname } = useLocation();
  function change(values: Record<string, string | undefined>): void {
    // This page is only on screen until the next has loaded, and a search box reports late.
    if (window.location.pathname !== pathname) return;
    const next = queryNow();
    for (const [name, value] of Object.entries(values)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setQuery(next, { replace: true });
  }
  return [query, change];
}
