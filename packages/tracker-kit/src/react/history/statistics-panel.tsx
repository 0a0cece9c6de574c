import { Card, CardContent, CardFooter, Stat } from '@app/ui';
import type { ReactElement } from 'react';
import { formatDate } from '../../dates.ts';
import { extremeOf } from '../../review/extreme.ts';
import type { Review } from '../../review/review.ts';
import { statisticsOf, tradedDays, type DayRecord, type Statistics } from '../../statistics.ts';
import { useMoney } from '../currency.tsx';
import { Money, NO_FIGURE, percent, Result, toneOf } from '../figures.tsx';
import { t } from './messages.ts';

export interface StatisticsPanelProps {
  days: readonly DayRecord[];
  /** What the same trades would have made at one stake. */
  flat?: Review['flat'] | undefined;
  className?: string;
}

/** The most characters that a phone holds on one line, in the larger size. */
const LONGEST_LARGE = 15;
/** A digit of a medium figure, in rem. */
const DIGIT = 0.75;

/** A period in seven figures, led by its net profit. */
export function StatisticsPanel({ days, flat, className }: StatisticsPanelProps): ReactElement {
  const all = statisticsOf(days);
  const { win_percent: win, break_even_percent: breakEven } = all;
  const money = useMoney();
  const best = extremeOf(tradedDays(days), 1);
  const net = money(all.net_profit, { signed: true });
  // A figure never breaks in two: longer ones make fewer columns.
  const amounts = [best?.profit, all.worst_day?.profit, all.max_drawdown];
  const longest = Math.max(...amounts.map((each) => money(each ?? '0', { signed: true }).length));
  const column = `min(100%, max(8rem, 28%, ${longest * DIGIT}rem))`;

  const dayStat = (label: string, day: Statistics['worst_day']): ReactElement => (
    <Stat
      label={label}
      tone={day ? toneOf(day.profit) : 'neutral'}
      value={day ? money(day.profit, { signed: true }) : NO_FIGURE}
      hint={day && formatDate(day.date)}
    />
  );
  return (
    <Card aria-label={t('statistics')} className={className}>
      <CardContent className="tk:flex tk:flex-wrap tk:gap-x-8 tk:gap-y-5">
        <Stat
          size={net.length > LONGEST_LARGE ? 'md' : 'lg'}
          label={t('netProfit')}
          className="tk:min-w-fit tk:grow tk:basis-40"
          tone={toneOf(all.net_profit)}
          value={net}
          hint={t('netProfit.over', { days: all.days, trades: all.trades })}
        />
        <div
          className="tk:grid tk:grow-4 tk:basis-md tk:gap-x-4 tk:gap-y-5"
          style={{ gridTemplateColumns: `repeat(auto-fill, minmax(${column}, 1fr))` }}
        >
          {dayStat(t('bestDay'), best)}
          {dayStat(t('worstDay'), all.worst_day)}
          <Stat label={t('deepest')} value={money(all.max_drawdown)} hint={t('deepest.means')} />
          <Stat
            label={t('winRate')}
            value={percent(win)}
            hint={
              breakEven === null
                ? t('winRate.none')
                : t('winRate.needed', { percent: percent(breakEven) })
            }
          />
          <Stat label={t('losingRun')} value={all.longest_losing_run} hint={t('losingRun.means')} />
          <Stat
            label={t('stopLossBreaches')}
            tone={all.breaches > 0 ? 'warning' : 'neutral'}
            value={all.breaches}
            hint={t('stopLossBreaches.means')}
          />
        </div>
      </CardContent>
      {flat && (
        <CardFooter>
          <p className="tk:text-muted">
            {t.rich('flat', {
              stake: () => (
                <Money key="stake" amount={flat.stake} className="tk:font-medium tk:text-text" />
              ),
              result: () => (
                <Result key="result" amount={flat.result} className="tk:whitespace-nowrap" />
              ),
            })}
          </p>
        </CardFooter>
      )}
    </Card>
  );
}
