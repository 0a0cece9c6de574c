import { lazy, Suspense, useDeferredValue, type ReactElement } from 'react';
import { Features } from './features.tsx';
import { Hero } from './hero.tsx';

// Their code is not needed to show the page, and they arrive well below the first screen.
const LowerSections = lazy(() => import('./lower-sections.tsx'));

export default function HomePage(): ReactElement {
  // False until the hero is drawn, so that the two do not compete for the network.
  const heroIsDrawn = useDeferredValue(true, false);
  const placeholder = <div className="h-dvh" />;
  return (
    <>
      <Hero />
      <Features />
      <Suspense fallback={placeholder}>{heroIsDrawn ? <LowerSections /> : placeholder}</Suspense>
    </>
  );
}
