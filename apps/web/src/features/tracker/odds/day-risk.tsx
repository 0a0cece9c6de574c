import type { AnyDay, DaySettings } from '@app/tracker-kit';
import { RiskCard } from '@app/tracker-kit/react';
import type { ReactElement } from 'react';
import { CompareDialog } from './compare-dialog.tsx';
import { PlanOdds } from './plan-odds.tsx';
import { useWinRate } from './use-win-rate.ts';

interface DayRiskProps {
  settings: DaySettings | null;
  /** Without a day the plan's form is open, and shows the odds itself. */
  day: AnyDay | null;
  onUsePlan?: (settings: DaySettings) => void;
  className?: string;
}

export function DayRisk({ settings, day, onUsePlan, className }: DayRiskProps): ReactElement {
  const comparisons =
    settings &&
    (['method', 'mode'] as const).map((by) => (
      <CompareDialog key={by} by={by} settings={settings} onUsePlan={onUsePlan} />
    ));
  return (
    <RiskCard
      {...useWinRate()}
      settings={settings}
      day={day}
      actions={comparisons}
      className={className}
    >
      {day && <PlanOdds settings={settings} />}
    </RiskCard>
  );
}
