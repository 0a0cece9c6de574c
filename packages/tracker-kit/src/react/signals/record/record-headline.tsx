import { Card, CardContent, Stat } from '@app/ui';
import type { ReactElement } from 'react';
import { formatAmount } from '../../../money.ts';
import type { RecordFigures, RecordRates } from '../../../signals/record/totals.ts';
import { briefPercent, Figure, percent, signed, toneOf } from '../../figures.tsx';
import { t } from './messages.ts';
import { RateBar } from './rate-bar.tsx';

export interface RecordHeadlineProps {
  figures: RecordFigures;
  className?: string;
}

function verdictOf({
  interval,
  break_even_percent,
}: RecordRates): 'none' | 'above' | 'below' | 'unsure' {
  if (!interval) return 'none';
  if (Number(interval.low_percent) > Number(break_even_percent)) return 'above';
  return Number(interval.high_percent) < Number(break_even_percent) ? 'below' : 'unsure';
}

/** The first-entry win rate against break-even, and every other rate beside its money. */
export function RecordHeadline({
  figures: { totals, rates },
  className,
}: RecordHeadlineProps): ReactElement {
  const { interval } = rates;
  const { wins, losses, ties, signals } = totals;
  return (
    <Card aria-label={t('figures')} className={className}>
      <CardContent className="tk:@container">
        <div className="tk:grid tk:gap-5 tk:@3xl:grid-cols-2 tk:@3xl:gap-10">
          <div className="tk:flex tk:flex-col tk:gap-3">
            <Stat
              size="xl"
              label={t('firstEntry')}
              value={percent(rates.win_percent)}
              hint={t('counts', { wins, losses, ties, signals })}
            />
            <RateBar rates={rates} />
            {interval && (
              <p className="tk:flex tk:flex-wrap tk:gap-x-5 tk:gap-y-1 tk:text-sm tk:font-medium tk:*:flex tk:*:items-center tk:*:gap-2">
                <Figure className="tk:before:h-3.5 tk:before:w-0.5 tk:before:bg-text">
                  {t('breakEven', { percent: percent(rates.break_even_percent) })}
                </Figure>
                <Figure className="tk:before:h-1.5 tk:before:w-4 tk:before:rounded-full tk:before:bg-accent/50">
                  {t('interval', {
                    low: percent(interval.low_percent),
                    high: percent(interval.high_percent),
                  })}
                </Figure>
              </p>
            )}
            <p className="tk:text-sm tk:text-muted">{t(`verdict.${verdictOf(rates)}`)}</p>
          </div>
          <div className="tk:grid tk:grid-cols-2 tk:content-start tk:gap-4 tk:@max-3xl:border-t tk:@max-3xl:pt-5">
            <Stat
              className="tk:col-span-2"
              size="lg"
              label={t('flat')}
              tone={toneOf(totals.flat_net)}
              value={signed(totals.flat_net)}
              hint={t('flatHint', { stake: formatAmount('1') })}
            />
            <Stat
              label={t('galeRate')}
              value={percent(rates.gale_win_percent)}
              hint={t('galeRateHint', { percent: briefPercent('87.5') })}
            />
            <Stat
              label={t('galeNet')}
              tone={toneOf(rates.gale_net)}
              value={signed(rates.gale_net)}
              hint={t('galeNetHint', { stake: formatAmount('1') })}
            />
            <Stat
              size="sm"
              label={t('unsettled')}
              value={totals.unsettled}
              hint={t('unsettledHint')}
            />
            <Stat
              size="sm"
              label={t('withdrawn')}
              value={totals.withdrawn}
              hint={t('withdrawnHint')}
            />
          </div>
        </div>
      </CardContent>
    </Card>
  );
}
