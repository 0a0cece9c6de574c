import { useEffect } from 'react';

/** Keeps the screen on while `wanted`, where the browser and the battery allow it. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !('wakeLock' in navigator)) return undefined;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const release = (): void => void lock?.then((held) => held?.release());
    // The browser lets go whenever the page is hidden.
    const hold = (): void => {
      release();
      if (!document.hidden) lock = navigator.wakeLock.request('screen').catch(() => null);
    };
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      release();
    };
  }, [wanted]);
}
