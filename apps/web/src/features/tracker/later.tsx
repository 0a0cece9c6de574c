import { startTransition, useEffect, useState, type ReactNode } from 'react';

interface LaterProps {
  children: ReactNode;
}

/**
 * Redraws its children once the rest has been painted, so that a mark never waits for them. Not
 * `useDeferredValue`, which starts on them at once, and on a slow phone holds the frame back.
 */
export function Later({ children }: LaterProps): ReactNode {
  const [shown, setShown] = useState(children);
  useEffect(() => {
    // The first callback comes before the frame that shows the mark, and the second after it.
    let frame = requestAnimationFrame(() => {
      frame = requestAnimationFrame(() => startTransition(() => setShown(children)));
    });
    return () => cancelAnimationFrame(frame);
  }, [children]);
  return shown;
}
