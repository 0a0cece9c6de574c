import { FeatureCard } from '@app/ui';
import { Calculator, CalendarDays } from 'lucide-react';
import type { ReactElement } from 'react';

export default function FeatureCardExample(): ReactElement {
  return (
    <div
      style={{
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fit, minmax(240px, 1fr))',
        gap: 16,
      }}
    >
      <FeatureCard
        icon={<Calculator />}
        title="Exact stakes"
        description="The next stake is worked out for you."
        points={['To the cent', 'Works offline']}
      />
      <FeatureCard
        icon={<CalendarDays />}
        title="A true record"
        description="Every day is kept, the losing ones too."
        points={['By week and month', 'Yours to export']}
      />
    </div>
  );
}
