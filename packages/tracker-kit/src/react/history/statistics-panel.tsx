import { Card, Stat } from '@app/ui';
import type { ReactElement } from 'react';
import { formatDate } from '../../dates.ts';
import { formatAmount } from '../../money.ts';
import { statisticsOf, type DayRecord } from '../../statistics.ts';
import { counted, NO_FIGURE, percent, signed, toneOf } from '../figures.tsx';

export interface StatisticsPanelProps {
  days: readonly DayRecord[];
  className?: string;
}

/** A period in six figures, led by its net profit. */
export function StatisticsPanel({ days, className }: StatisticsPanelProps): ReactElement {
  const all = statisticsOf(days);
  const { win_percent: win, break_even_percent: breakEven, worst_day: worst } = all;
  return (
    <Card aria-label="Statistics" className={className} bodyClassName="tk:@container">
      <div className="tk:grid tk:grid-cols-2 tk:gap-x-4 tk:gap-y-5 tk:@xl:grid-cols-3 tk:@4xl:grid-cols-[1.5fr_1.2fr_repeat(4,1fr)]">
        <Stat
          size="lg"
          label="Net profit"
          className="tk:@max-xl:col-span-2"
          tone={toneOf(all.net_profit)}
          value={signed(all.net_profit)}
          hint={`${counted(all.days, 'day')}, ${counted(all.trades, 'trade')}`}
        />
        <Stat
          label="Win rate"
          value={percent(win)}
          hint={
            breakEven === null
              ? 'No trades yet'
              : `${Number(win) < Number(breakEven) ? 'Below' : 'Meets'} break-even, ${percent(breakEven)}`
          }
        />
        <Stat label="Longest losing run" value={all.longest_losing_run} hint="Trades in a row" />
        <Stat
          label="Worst day"
          tone={worst ? toneOf(worst.profit) : 'neutral'}
          value={worst ? signed(worst.profit) : NO_FIGURE}
          hint={worst && formatDate(worst.date)}
        />
        <Stat
          label="Deepest drawdown"
          value={formatAmount(all.max_drawdown)}
          hint="From a day's close"
        />
        <Stat
          label="Stop-loss breaches"
          tone={all.breaches > 0 ? 'warning' : 'neutral'}
          value={all.breaches}
          hint="Trades against it"
        />
      </div>
    </Card>
  );
}
