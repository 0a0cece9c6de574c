import { Badge, SummaryCard } from '@app/ui';
import type { ReactElement } from 'react';

export default function SummaryCardExample(): ReactElement {
  return (
    <div style={{ display: 'grid', gap: 16, maxWidth: 360 }}>
      <SummaryCard
        title="Monthly"
        label="Price"
        value="$49.00"
        badge={<Badge tone="gain">On sale</Badge>}
        points={['Daily signals', 'The session tracker']}
        footnote="84 members"
      />
    </div>
  );
}
