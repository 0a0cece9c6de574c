import { useEffect, useSyncExternalStore, type ReactElement } from 'react';
import { loadedRegion, loadRegion, onRegionLoad } from './toast.ts';
import type { ToastOptions } from './toast-types.ts';

export interface ToasterProps {
  /** Fetches the toasts' code a second after mounting: by the first press the network may be gone. */
  eager?: boolean;
  /** Where toasts appear unless they say otherwise. On a phone the top is where the title and menu are. */
  position?: ToastOptions['position'];
}

/**
 * Where `toast` calls appear. Render one, above the routes, so that a toast outlives a change of page.
 * Use a toast for the result of an action; for something that stays true, use `Alert`.
 */
export function Toaster({
  eager = false,
  position = 'top-center',
}: ToasterProps): ReactElement | null {
  const region = useSyncExternalStore(onRegionLoad, loadedRegion, () => undefined);

  // Not needed for a first paint, but wanted before any request can fail for lack of a network.
  useEffect(() => {
    const timer = eager ? setTimeout(() => void loadRegion(), 1000) : undefined;
    const listening = new AbortController();
    for (const type of ['pointerdown', 'keydown']) {
      addEventListener(type, () => void loadRegion(), { once: true, signal: listening.signal });
    }
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [eager]);

  return region ? <region.ToastRegion position={position} /> : null;
}
