import { BarList } from '@app/ui';
import type { ReactElement } from 'react';

export default function BarListExample(): ReactElement {
  return (
    <BarList
      label="Revenue by plan"
      bars={[
        { id: 'monthly', label: 'Monthly', value: 2940, text: '$2,940.00' },
        { id: 'yearly', label: 'Yearly', value: 1560, text: '$1,560.00' },
        { id: 'weekly', label: 'Weekly', value: 285, text: '$285.00' },
      ]}
    />
  );
}
