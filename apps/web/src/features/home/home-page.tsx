import { ExampleDay } from '@app/tracker-kit/react';
import { Hero } from '@app/ui';
import { lazy, Suspense, type ReactElement } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useSite } from '../../api/resources/site.ts';
import { FEATURES_ID } from '../../paths.ts';
import { useIsPainted } from '../../site/after-paint.ts';
import { t as siteText } from '../../site/messages.ts';
import { CallsToAction } from './calls-to-action.tsx';
import { EXAMPLE_MARKS, EXAMPLE_SETTINGS } from './example-day.ts';
import { t } from './messages.ts';

// Their code is not needed to show the page, and they arrive below the hero.
const LowerSections = lazy(() => import('./lower/lower-sections.tsx'));

export default function HomePage(): ReactElement {
  const { site, read } = useSite();
  // False until the hero is drawn, so that the two do not compete for the network.
  const heroIsDrawn = useIsPainted();
  // The footer's link may scroll to the features before they have come.
  const placeholder = <div id={FEATURES_ID} className="h-dvh scroll-mt-16" />;
  return (
    <>
      <Hero
        tagline={site?.tagline}
        // When the server cannot be asked, make no claim that the operator may have removed.
        headline={site?.hero_headline ?? (read.error && t('plainHeadline'))}
        lead={t('lead')}
        actions={<CallsToAction />}
        note={siteText('riskWarning')}
      >
        <ExampleDay settings={EXAMPLE_SETTINGS} defaultMarks={EXAMPLE_MARKS} />
      </Hero>
      {/* The page is whole without them, so a failure to fetch them leaves the rest standing. */}
      <ErrorBoundary fallback={null}>
        <Suspense fallback={placeholder}>{heroIsDrawn ? <LowerSections /> : placeholder}</Suspense>
      </ErrorBoundary>
    </>
  );
}
