import type { Period } from '@app/tracker-kit';
import { PeriodStepper } from '@app/tracker-kit/react';
import { SegmentedControl } from '@app/ui';
import { useState, type ReactElement } from 'react';

const PERIODS = [
  { value: 'Week', label: 'Week' },
  { value: 'Month', label: 'Month' },
  { value: 'Year', label: 'Year' },
] as const;

export default function PeriodStepperExample(): ReactElement {
  const [period, setPeriod] = useState<Period>('Week');
  const [date, setDate] = useState('2026-05-18');

  return (
    <div style={{ display: 'grid', gap: 16, maxWidth: 400 }}>
      <SegmentedControl label="Period" options={PERIODS} value={period} onValueChange={setPeriod} />
      <PeriodStepper period={period} date={date} onDateChange={setDate} />
    </div>
  );
}
