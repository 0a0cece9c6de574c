import { SegmentedControl, type SegmentedOption } from '@app/ui';
import { useState, type ReactElement } from 'react';

type Period = 'day' | 'week' | 'month';

const PERIODS: SegmentedOption<Period>[] = [
  { value: 'day', label: 'Day' },
  { value: 'week', label: 'Week' },
  { value: 'month', label: 'Month' },
];

export default function SegmentedControlExample(): ReactElement {
  const [period, setPeriod] = useState<Period>('week');

  return (
    <div style={{ display: 'grid', gap: 16, maxWidth: 360 }}>
      <SegmentedControl label="Period" options={PERIODS} value={period} onValueChange={setPeriod} />
    </div>
  );
}
