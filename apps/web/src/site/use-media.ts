import { useMemo, useSyncExternalStore } from 'react';

/** Whether a CSS media query holds. */
export function useMedia(query: string): boolean {
  const [subscribe, matches] = useMemo(() => {
    const media = matchMedia(query);
    const onChange = (changed: () => void): (() => void) => {
      media.addEventListener('change', changed);
      return () => media.removeEventListener('change', changed);
    };
    return [onChange, () => media.matches] as const;
  }, [query]);
  return useSyncExternalStore(subscribe, matches);
}
