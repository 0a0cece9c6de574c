import type { DaySettings } from '@app/tracker-kit';
import { OddsPicture, readWinRate } from '@app/tracker-kit/react';
import type { ReactElement } from 'react';
import { retryOdds, useOdds } from './use-odds.ts';
import { useWinRate } from './use-win-rate.ts';

interface PlanOddsProps {
  /** Null while the plan is unfinished. */
  settings: DaySettings | null;
  /** Holds the odds back, since they are those of a plan that has been typed over. */
  isOutdated?: boolean;
  className?: string;
}

export function PlanOdds({ settings, isOutdated, className }: PlanOddsProps): ReactElement {
  const { value: win } = readWinRate(useWinRate().winRate);
  const [odds = 'no_plan'] = useOdds('day', settings ? [settings] : [], win);
  return (
    <OddsPicture
      odds={isOutdated ? 'waiting' : odds}
      winPercent={win}
      onRetry={retryOdds}
      className={className}
    />
  );
}
