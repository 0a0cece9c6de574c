import { useEffect, useState, type ReactNode } from 'react';
import { afterPaint } from '../../site/after-paint.ts';

interface LaterProps {
  children: ReactNode;
}

/** Redraws its children once the rest has been painted, so that a mark never waits for them. */
export function Later({ children }: LaterProps): ReactNode {
  const [shown, setShown] = useState(children);
  useEffect(() => afterPaint(() => setShown(children)), [children]);
  return shown;
}
