import { FeatureCard, SiteSection } from '@app/ui';
import { Calculator, RadioTower, ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { FEATURES_ID } from '../../../paths.ts';
import { t } from './messages.ts';

const FEATURES = [
  ['tools', Calculator],
  ['signals', RadioTower],
  ['discipline', ShieldCheck],
] as const;

export function Features(): ReactElement {
  return (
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
  );
}
