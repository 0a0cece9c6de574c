import { useCallback, useSyncExternalStore } from 'react';
import { useToken } from '../session/session-store.ts';
import type { Feed } from './listen.ts';
import { NO_FEED, shareFeed } from './shared-feed.ts';

interface Watch {
  feed: Feed;
  readers: Set<() => void>;
  leave: () => void;
}

/** By token, so that one user's signals are never shown to the next. */
const watches = new Map<string, Watch>();

function join(token: string, onChange: () => void): () => void {
  const watch: Watch = watches.get(token) ?? {
    feed: NO_FEED,
    readers: new Set(),
    leave: shareFeed(token, (feed) => {
      watch.feed = feed;
      for (const reader of watch.readers) reader();
    }),
  };
  watches.set(token, watch);
  watch.readers.add(onChange);
  return () => {
    watch.readers.delete(onChange);
    if (watch.readers.size > 0) return;
    watches.delete(token);
    watch.leave();
  };
}

/** The coming, live and recent signals, kept up to date for as long as anything shows them. */
export function useFeed(): Feed {
  const token = useToken();
  const subscribe = useCallback(
    (onChange: () => void) => (token ? join(token, onChange) : () => undefined),
    [token],
  );
  return useSyncExternalStore(subscribe, () => watches.get(token ?? '')?.feed ?? NO_FEED);
}
