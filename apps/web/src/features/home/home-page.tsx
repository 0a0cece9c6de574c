import { ExampleDay } from '@app/tracker-kit/react';
import { FeatureCard, Hero, SiteSection } from '@app/ui';
import { Calculator, RadioTower, ShieldCheck } from 'lucide-react';
import { lazy, Suspense, useDeferredValue, type ReactElement } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useSite } from '../../api/resources/site.ts';
import { FEATURES_ID } from '../../paths.ts';
import { t as siteText } from '../../site/messages.ts';
import { CallsToAction } from './calls-to-action.tsx';
import { EXAMPLE_MARKS, EXAMPLE_SETTINGS } from './example-day.ts';
import { t } from './messages.ts';

// Their code is not needed to show the page, and they arrive well below the first screen.
const LowerSections = lazy(() => import('./lower/lower-sections.tsx'));

const FEATURES = [
  ['tools', Calculator],
  ['signals', RadioTower],
  ['discipline', ShieldCheck],
] as const;

export default function HomePage(): ReactElement {
  const { site, read } = useSite();
  // False until the hero is drawn, so that the two do not compete for the network.
  const heroIsDrawn = useDeferredValue(true, false);
  const placeholder = <div className="h-dvh" />;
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
      <SiteSection id={FEATURES_ID} title={t('featuresTitle')} lead={t('featuresLead')}>
        <div className="grid gap-4 lg:grid-cols-3">
          {FEATURES.map(([name, Icon]) => (
            <FeatureCard
              key={name}
              icon={<Icon />}
              title={t(`${name}Title`)}
              description={t(`${name}Text`)}
              points={[t(`${name}Point1`), t(`${name}Point2`), t(`${name}Point3`)]}
            />
          ))}
        </div>
      </SiteSection>
      {/* The page is whole without them, so a failure to fetch them leaves the rest standing. */}
      <ErrorBoundary fallback={null}>
        <Suspense fallback={placeholder}>{heroIsDrawn ? <LowerSections /> : placeholder}</Suspense>
      </ErrorBoundary>
    </>
  );
}
