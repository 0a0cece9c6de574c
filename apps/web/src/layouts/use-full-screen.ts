import { useSyncExternalStore } from 'react';

function subscribe(onChange: () => void): () => void {
  document.addEventListener('fullscreenchange', onChange);
  return () => document.removeEventListener('fullscreenchange', onChange);
}

export function useFullScreen(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => document.fullscreenElement === document.documentElement,
  );
}

/** The whole document goes full screen: lists, dialogs and toasts are drawn outside the page's own box. */
export function setFullScreen(on: boolean): void {
  if (on) void document.documentElement.requestFullscreen();
  else if (document.fullscreenElement) void document.exitFullscreen();
}
