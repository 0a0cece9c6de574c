import { StatGrid } from '@app/ui';
import type { ReactElement } from 'react';

export default function StatGridExample(): ReactElement {
  return (
    <StatGrid
      aria-label="This month"
      variant="cards"
      stats={[
        { label: 'Members', value: '128', hint: '9 on trial' },
        { label: 'Revenue', value: '$4,785.00' },
        { label: 'Refunds', value: '$49.00' },
      ]}
    />
  );
}
