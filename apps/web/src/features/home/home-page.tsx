import { lazy, Suspense, type ReactElement } from 'react';
import { Features } from './features.tsx';
import { Hero } from './hero.tsx';

// Their code is not needed to show the page, and they arrive well below the first screen.
const LowerSections = lazy(() => import('./lower-sections.tsx'));

export default function HomePage(): ReactElement {
  return (
    <>
      <Hero />
      <Features />
      <Suspense fallback={<div className="h-dvh" />}>
        <LowerSections />
      </Suspense>
    </>
  );
}
