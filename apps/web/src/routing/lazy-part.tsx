import { lazy, useState, type ComponentType, type ReactElement } from 'react';

export type LazyPart = ComponentType & { preload: () => Promise<unknown> };

/**
 * `lazy`, for a page or layout that can be fetched ahead. Once fetched it does not suspend, which
 * matters because React holds back whatever follows a fallback for 300 ms.
 */
export function lazyPart(load: () => Promise<{ default: ComponentType }>): LazyPart {
  const Suspending = lazy(load);
  let fetched: ComponentType | undefined;

  function Part(): ReactElement {
    const [Component] = useState(() => fetched ?? Suspending);
    return <Component />;
  }
  return Object.assign(Part, { preload: async () => (fetched = (await load()).default) });
}
