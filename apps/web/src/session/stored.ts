import { useSyncExternalStore } from 'react';

export type StorageKey =
  'token' | 'user' | 'userEmail' | 'attemptId' | 'theme' | 'winRate' | 'shortcuts';

/** Stores a value, or removes it when null. */
export function store(key: StorageKey, value: string | null): void {
  if (value === null) localStorage.removeItem(key);
  else localStorage.setItem(key, value);
  // The browser tells other tabs only.
  window.dispatchEvent(new StorageEvent('storage', { key }));
}

export function stored(key: StorageKey): string | null {
  return localStorage.getItem(key);
}

function subscribe(onChange: () => void): () => void {
  window.addEventListener('storage', onChange);
  return () => window.removeEventListener('storage', onChange);
}

/** A stored value, kept in step with every tab. */
export function useStored(key: StorageKey): string | null {
  return useSyncExternalStore(subscribe, () => stored(key));
}
