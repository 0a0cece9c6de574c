import { Button, Stat } from '@app/ui';
import { cx } from 'class-variance-authority';
import type { ReactElement } from 'react';
import type { DayOdds } from '../../odds/day-odds.ts';
import { ENDS, type End } from '../../odds/ends.ts';
import { useMoney } from '../currency.tsx';
import { NO_FIGURE, toneOf, trimmed } from '../figures.tsx';
import { daysIn100, EndMark, HundredDays } from './day-ends.tsx';
import { t } from './messages.ts';
import { asLoss, roughChance } from './risk-wording.ts';

export interface OddsPictureProps {
  /** What `dayOdds` gave, or why there is nothing to show. The picture keeps its size either way. */
  odds: DayOdds | 'no_plan' | 'waiting' | 'failed';
  /** The win rate that the odds are for, as a plain decimal. */
  winPercent: string;
  /** Offers another try while `odds` is `failed`. */
  onRetry?: () => void;
  className?: string;
}

function statusOf(odds: OddsPictureProps['odds']): string {
  if (typeof odds === 'string') return t(`odds.${odds}`);
  if (odds.basis === 'exact') return t('odds.exact');
  return t('odds.simulated', { margin: trimmed(odds.margin_percent) });
}

/** How 100 days of a plan end, what the average one makes, and the most that one can lose. */
export function OddsPicture({
  odds,
  winPercent,
  onRetry,
  className,
}: OddsPictureProps): ReactElement {
  const money = useMoney();
  const known = typeof odds === 'string' ? null : odds;
  const days = known && daysIn100(known);
  function meanOf(end: End): string {
    const mean = known?.[`expected_if_${end}`];
    return mean ? t('odds.endMean', { amount: money(mean, { signed: true }) }) : NO_FIGURE;
  }
  const results = [
    ['odds.mean', known?.expected],
    ['odds.worst', known && asLoss(known.worst_day)],
  ] as const;

  return (
    <fieldset
      data-slot="odds-picture"
      aria-label={t('odds.name')}
      aria-busy={odds === 'waiting'}
      className={cx('tk:@container tk:min-w-0 tk:text-text', className)}
    >
      <div className="tk:grid tk:grid-cols-1 tk:gap-x-8 tk:gap-y-3 tk:@xl:grid-cols-[minmax(0,24rem)_1fr]">
        <p className="tk:col-span-full tk:text-sm tk:font-medium">
          {t('odds.heading', { win: trimmed(winPercent) })}
        </p>
        <div className="tk:relative tk:flex tk:max-w-sm tk:flex-col tk:gap-3">
          <HundredDays days={days} />
          <dl className="tk:grid tk:grid-cols-[repeat(auto-fit,minmax(5.5rem,1fr))] tk:gap-2">
            {ENDS.map((end) => (
              <div key={end} className="tk:flex tk:flex-col">
                <dt className="tk:text-xs tk:font-medium">{t(`odds.${end}`)}</dt>
                <dd className="tk:order-first tk:flex tk:items-center tk:gap-1.5 tk:text-xl tk:font-semibold tk:tabular-nums">
                  <EndMark end={end} />
                  <span translate="no">
                    {days ? roughChance(days[end], winPercent) : NO_FIGURE}
                  </span>
                </dd>
                <dd className="tk:text-xs tk:wrap-anywhere tk:text-muted tk:tabular-nums">
                  {meanOf(end)}
                </dd>
              </div>
            ))}
          </dl>
          {odds === 'failed' && onRetry && (
            <Button
              variant="secondary"
              size="sm"
              className="tk:absolute tk:top-1 tk:self-center"
              onClick={onRetry}
            >
              {t('odds.retry')}
            </Button>
          )}
        </div>
        <div className="tk:grid tk:grid-cols-[repeat(auto-fit,minmax(7rem,1fr))] tk:content-center tk:gap-x-4 tk:gap-y-2 tk:rounded-md tk:border tk:px-3 tk:py-2.5">
          {results.map(([label, amount]) => (
            <Stat
              key={label}
              size="sm"
              label={t(label)}
              tone={amount ? toneOf(amount) : 'neutral'}
              value={amount ? money(amount, { signed: true }) : NO_FIGURE}
            />
          ))}
        </div>
        <div className="tk:col-span-full tk:text-xs tk:text-muted">
          <p>{t('odds.stoppedMeans')}</p>
          <p className={cx(odds === 'failed' && 'tk:text-loss')}>{statusOf(odds)}</p>
        </div>
      </div>
    </fieldset>
  );
}
