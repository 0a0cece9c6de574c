import { useSyncExternalStore } from 'react';

export type StorageKey =
  | 'token'
  | 'user'
  | 'site'
  | 'device'
  | 'userEmail'
  | 'attemptId'
  | 'signedOut'
  | 'theme'
  | 'language'
  | 'languages'
  | 'winRate'
  | 'sound'
  | 'push'
  | 'chainHead'
  | 'usersPageSize'
  | 'shortcuts';

/** Where the browser's storage is blocked or full, a value lasts as long as the page. */
const unstored = new Map<StorageKey, string | null>();

/** Stores a value, or removes it when null. */
export function store(key: StorageKey, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
  // The browser tells other tabs only.
  window.dispatchEvent(new StorageEvent('storage', { key }));
}

export function stored(key: StorageKey): string | null {
  if (unstored.has(key)) return unstored.get(key) ?? null;
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** False if the last value given for `key` will not outlast the page. */
export const isKept = (key: StorageKey): boolean => !unstored.has(key);

/** Null also for a value that is not JSON. */
export function storedJson<Value>(key: StorageKey): Value | null {
  try {
    return JSON.parse(stored(key) ?? 'null');
  } catch {
    return null;
  }
}

function subscribe(onChange: () => void): () => void {
  window.addEventListener('storage', onChange);
  return () => window.removeEventListener('storage', onChange);
}

/** A stored value, kept in step with every tab. */
export function useStored(key: StorageKey): string | null {
  return useSyncExternalStore(subscribe, () => stored(key));
}
