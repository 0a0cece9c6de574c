import type { AnyDay } from '@app/tracker-kit';
import { memo, type ReactElement } from 'react';
import { DayRisk } from './odds/index.ts';
import { useOpenPlan, useTypedSettings } from './plan/typed-plan.ts';

interface RiskColumnProps {
  date: string;
  day: AnyDay | null;
  className?: string;
}

/** Follows the plan form on its own, so that a keystroke there redraws nothing else. */
export const RiskColumn = memo(function RiskColumn({
  date,
  day,
  className,
}: RiskColumnProps): ReactElement {
  const typed = useTypedSettings(date);
  return (
    <DayRisk
      settings={day ?? typed}
      day={day}
      onUsePlan={useOpenPlan(date)}
      className={className}
    />
  );
});
