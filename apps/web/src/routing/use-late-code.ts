import { useEffect, useState } from 'react';
import { afterPaint } from '../site/after-paint.ts';

/**
 * Fetches code that a page can do without, once the page is painted. Not `lazy`, whose failure would
 * take the page with it. If it cannot be fetched, it is asked for again when the network is back.
 */
export function useLateCode<Code>(load: () => Promise<Code>): Code | undefined {
  const [code, setCode] = useState<Code>();
  useEffect(() => {
    const fetchCode = (): void => void load().then(setCode, () => undefined);
    const callOff = afterPaint(fetchCode);
    // A tab that opens behind another paints no frame.
    if (document.hidden) fetchCode();
    window.addEventListener('online', fetchCode);
    return () => {
      callOff();
      window.removeEventListener('online', fetchCode);
    };
  }, [load]);
  return code;
}
