import { DEFAULT_WIN_PERCENT, type DaySettings } from '@app/tracker-kit';
import { RiskSummary } from '@app/tracker-kit/react';
import type { ReactNode } from 'react';
import { useStored } from '../../../session/stored.ts';

interface PlanOddsProps {
  settings: DaySettings | null;
  className?: string;
}

export function PlanOdds({ settings, className }: PlanOddsProps): ReactNode {
  const winRate = useStored('winRate') ?? DEFAULT_WIN_PERCENT;
  return settings && <RiskSummary settings={settings} winRate={winRate} className={className} />;
}
