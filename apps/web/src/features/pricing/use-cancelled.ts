import { useEffect, useState } from 'react';
import { useSearchParams } from 'react-router-dom';

/**
 * Whether this visit is the return from a cancelled checkout. Neither the address nor a page that
 * the browser kept may say so later, when Back leads here from a checkout that was paid.
 */
export function useCancelled(): boolean {
  const [search, setSearch] = useSearchParams();
  const isInAddress = search.get('checkout') === 'cancelled';
  const [isCancelled, setIsCancelled] = useState(isInAddress);

  useEffect(() => {
    if (isInAddress) setSearch({}, { replace: true });
  }, [isInAddress, setSearch]);

  useEffect(() => {
    const forget = (): void => setIsCancelled(false);
    window.addEventListener('pagehide', forget);
    return () => window.removeEventListener('pagehide', forget);
  }, []);
  return isCancelled;
}
