import { CardSkeletons, Checkbox, SummaryCard } from '@app/ui';
import { useState, type ReactElement } from 'react';

export default function CardSkeletonsExample(): ReactElement {
  const [loading, setLoading] = useState(true);

  return (
    <div style={{ display: 'grid', gap: 16 }}>
      <Checkbox
        label="Loading"
        checked={loading}
        onChange={(event) => setLoading(event.target.checked)}
      />
      {loading ? (
        <CardSkeletons count={1} />
      ) : (
        <SummaryCard title="Monthly" label="Price" value="$49.00" />
      )}
    </div>
  );
}
