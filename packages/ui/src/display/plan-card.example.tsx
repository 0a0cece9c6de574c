import { Alert, Checkbox, PlanCard, PlanCardSkeleton, PlanGrid } from '@app/ui';
import { useState, type ReactElement } from 'react';

const PLANS = [
  { name: 'Weekly', price: '$19.00', period: '7 days', description: 'To try the method.' },
  { name: 'Monthly', price: '$49.00', period: '30 days', description: 'For a steady routine.' },
];

export default function PlanCardExample(): ReactElement {
  const [loading, setLoading] = useState(false);
  const [chosen, setChosen] = useState<string>();

  return (
    <div style={{ display: 'grid', gap: 16 }}>
      <Checkbox
        label="Loading"
        checked={loading}
        onChange={(event) => setLoading(event.target.checked)}
      />
      <PlanGrid>
        {PLANS.map((plan) =>
          loading ? (
            <PlanCardSkeleton key={plan.name} />
          ) : (
            <PlanCard
              key={plan.name}
              {...plan}
              features={['Daily signals', 'The session tracker', 'Your full history']}
              popular={plan.name === 'Monthly'}
              terms="Paid once. It does not renew."
              onChoose={() => setChosen(plan.name)}
            />
          ),
        )}
      </PlanGrid>
      {chosen && <Alert type="success">{`You chose ${chosen}.`}</Alert>}
    </div>
  );
}
