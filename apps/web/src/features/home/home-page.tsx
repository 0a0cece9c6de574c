import { lazy, Suspense, useDeferredValue, type ReactElement } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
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
      {/* The page is whole without them, so a failure to fetch them leaves the rest standing. */}
      <ErrorBoundary fallback={null}>
        <Suspense fallback={placeholder}>{heroIsDrawn ? <LowerSections /> : placeholder}</Suspense>
      </ErrorBoundary>
    </>
  );
}
