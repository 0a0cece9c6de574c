import type { AnyDay } from '@app/tracker-kit';
import type { ReactElement } from 'react';
import { DayRisk } from './odds/index.ts';
import { useOpenPlan, useTypedSettings } from './plan/typed-plan.ts';

/** Follows the plan form on its own, so that a keystroke there redraws nothing else. */
export function RiskColumn({ date, day }: { date: string; day: AnyDay | null }): ReactElement {
  const typed = useTypedSettings(date);
  return <DayRisk settings={day ?? typed} day={day} onUsePlan={useOpenPlan(date)} />;
}
