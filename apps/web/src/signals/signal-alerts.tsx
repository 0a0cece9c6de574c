import { assetName } from '@app/tracker-kit/signals';
import { toast } from '@app/ui';
import { useEffect, useRef } from 'react';
import { useLocation } from 'react-router-dom';
import { paths } from '../paths.ts';
import { useUser } from '../session/use-user.ts';
import { t } from './messages.ts';
import { renewPush } from './push.ts';
import { useServerNow } from './server-clock.ts';
import { chime, useSound, wakeSound } from './sound.ts';
import { useFeed } from './use-feed.ts';

/** A scheduled signal is announced this long before its entry. */
const NOTICE_MS = 60_000;
/** One that is heard of later than this after its entry is no longer news. */
const STALE_MS = 15_000;

/** Holds the stream open on every member's page, and announces a signal by sound and, where none shows, by a toast. */
export function SignalAlerts(): null {
  const { id: userId } = useUser();
  const { signals } = useFeed();
  const now = useServerNow();
  const [isAloud] = useSound();
  const { pathname } = useLocation();
  const isShown = pathname === paths.tracker || pathname === paths.signals;

  // Tried again at the next start.
  useEffect(() => void renewPush(userId).catch(() => undefined), [userId]);

  useEffect(() => {
    if (!isAloud) return undefined;
    const watch = new AbortController();
    for (const type of ['pointerup', 'keydown']) window.addEventListener(type, wakeSound, watch);
    return () => watch.abort();
  }, [isAloud]);

  const told = useRef(new Set<string>());
  useEffect(() => {
    for (const signal of signals ?? []) {
      const wait = Date.parse(signal.entry_at) - now;
      const kind = signal.withdrawal ? 'withdrawn' : 'signal';
      const news = `${kind} ${signal.id}`;
      if (wait > NOTICE_MS || wait < -STALE_MS || told.current.has(news)) continue;
      if (kind === 'withdrawn' && !told.current.has(`signal ${signal.id}`)) continue;
      told.current.add(news);
      if (isAloud) chime(kind);
      const text = t(kind, { asset: assetName(signal), direction: signal.direction });
      if (!isShown) toast.blank(text);
      // The tracker's strip may have gone back to another signal. At the bottom it covers no stake.
      else if (kind === 'withdrawn') toast.blank(text, { position: 'bottom-center' });
    }
  }, [signals, now, isAloud, isShown]);
  return null;
}
