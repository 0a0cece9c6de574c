import { Card, CardContent, Stat } from '@app/ui';
import type { ReactElement } from 'react';
import { formatDate } from '../../dates.ts';
import { statisticsOf, type DayRecord } from '../../statistics.ts';
import { useMoney } from '../currency.tsx';
import { NO_FIGURE, percent, toneOf } from '../figures.tsx';
import { t } from './messages.ts';

export interface StatisticsPanelProps {
  days: readonly DayRecord[];
  className?: string;
}

/** A period in six figures, led by its net profit. */
export function StatisticsPanel({ days, className }: StatisticsPanelProps): ReactElement {
  const all = statisticsOf(days);
  const { win_percent: win, break_even_percent: breakEven, worst_day: worst } = all;
  const money = useMoney();
  const verdict = Number(win) < Number(breakEven) ? 'winRate.below' : 'winRate.meets';
  return (
    <Card aria-label={t('statistics')} className={className}>
      <CardContent className="tk:@container">
        <div className="tk:grid tk:grid-cols-2 tk:gap-x-4 tk:gap-y-5 tk:@xl:grid-cols-3 tk:@4xl:grid-cols-[1.5fr_1.2fr_repeat(4,1fr)]">
          <Stat
            size="lg"
            label={t('netProfit')}
            className="tk:@max-xl:col-span-2"
            tone={toneOf(all.net_profit)}
            value={money(all.net_profit, { signed: true })}
            hint={t('netProfit.over', { days: all.days, trades: all.trades })}
          />
          <Stat
            label={t('winRate')}
            value={percent(win)}
            hint={
              breakEven === null ? t('winRate.none') : t(verdict, { percent: percent(breakEven) })
            }
          />
          <Stat label={t('losingRun')} value={all.longest_losing_run} hint={t('losingRun.means')} />
          <Stat
            label={t('worstDay')}
            tone={worst ? toneOf(worst.profit) : 'neutral'}
            value={worst ? money(worst.profit, { signed: true }) : NO_FIGURE}
            hint={worst && formatDate(worst.date)}
          />
          <Stat label={t('deepest')} value={money(all.max_drawdown)} hint={t('deepest.means')} />
          <Stat
            label={t('stopLossBreaches')}
            tone={all.breaches > 0 ? 'warning' : 'neutral'}
            value={all.breaches}
            hint={t('stopLossBreaches.means')}
          />
        </div>
      </CardContent>
    </Card>
  );
}
