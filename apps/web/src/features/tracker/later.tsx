import { useDeferredValue, type ReactNode } from 'react';

interface LaterProps {
  /** Draws at once after all. A field that is being typed in needs this. */
  unless?: boolean;
  children: ReactNode;
}

/** Draws its children a moment after the rest, so that a mark never waits for them. */
export function Later({ unless = false, children }: LaterProps): ReactNode {
  const deferred = useDeferredValue(children);
  return unless ? children : deferred;
}

/** Leaves its children out of the first paint. */
export function AfterFirstPaint({ children }: Pick<LaterProps, 'children'>): ReactNode {
  return useDeferredValue(true, false) && children;
}
