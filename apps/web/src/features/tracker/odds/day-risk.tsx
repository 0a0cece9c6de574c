import { DEFAULT_WIN_PERCENT, type AnyDay, type DaySettings } from '@app/tracker-kit';
import { RiskPanel } from '@app/tracker-kit/react';
import type { ReactElement } from 'react';
import { store, useStored } from '../../../session/stored.ts';

interface DayRiskProps {
  settings: DaySettings | null;
  day: AnyDay | null;
  onUsePlan?: (settings: DaySettings) => void;
  className?: string;
}

export function DayRisk({ settings, day, className }: DayRiskProps): ReactElement {
  return (
    <RiskPanel
      settings={settings}
      day={day}
      className={className}
      winRate={useStored('winRate') ?? DEFAULT_WIN_PERCENT}
      onWinRateChange={(typed) => store('winRate', typed)}
    />
  );
}
