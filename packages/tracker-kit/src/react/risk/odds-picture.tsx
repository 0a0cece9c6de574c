import { Button } from '@app/ui';
import { cx } from 'class-variance-authority';
import type { ReactElement } from 'react';
import type { DayOdds } from '../../odds/day-odds.ts';
import { ENDS, type End } from '../../odds/ends.ts';
import { useMoney, type MoneyWriter } from '../currency.tsx';
import { brief, Figure, NO_FIGURE, Result } from '../figures.tsx';
import { chanceOfEnd, daysIn100, EndMark, HundredDays } from './day-ends.tsx';
import { t } from './messages.ts';
import { asLoss } from './risk-wording.ts';

export interface OddsPictureProps {
  /** What `dayOdds` gave, or why there is nothing to show. The picture keeps its size either way. */
  odds: DayOdds | 'no_plan' | 'waiting' | 'failed';
  /** The win rate that the odds are for, as a plain decimal. */
  winPercent: string;
  /** Offers another try while `odds` is `failed`. */
  onRetry?: () => void;
  className?: string;
}

const ROW = 'tk:flex tk:min-h-7 tk:flex-wrap tk:items-center tk:gap-x-2 tk:wrap-anywhere';
const END_ROW = 'tk:grid tk:grid-cols-[auto_minmax(0,1fr)] tk:gap-x-2 tk:wrap-anywhere';

function statusOf(odds: OddsPictureProps['odds'], money: MoneyWriter): string {
  if (typeof odds === 'string') return t(`odds.${odds}`);
  if (odds.basis === 'exact') return t('odds.exact');
  return t('odds.simulated', {
    margin: brief(odds.margin_percent),
    amount: money(odds.expected_margin),
  });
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

  // Each figure has a line of its own, so that a long amount does not wrap and move what is below.
  return (
    <fieldset
      data-slot="odds-picture"
      aria-label={t('odds.name')}
      aria-busy={odds === 'waiting'}
      className={cx('tk:min-w-0 tk:text-sm tk:text-text', className)}
    >
      <div className="tk:grid tk:grid-cols-[repeat(auto-fit,minmax(min(18rem,100%),1fr))] tk:items-start tk:gap-x-8 tk:gap-y-3">
        <div className="tk:flex tk:flex-col tk:gap-3">
          <p className="tk:font-medium">{t('odds.heading', { win: brief(winPercent) })}</p>
          <div className="tk:grid tk:max-w-md tk:place-items-center tk:*:col-start-1 tk:*:row-start-1">
            <HundredDays days={days} />
            {odds === 'failed' && onRetry && (
              <Button variant="secondary" size="sm" onClick={onRetry}>
                {t('odds.retry')}
              </Button>
            )}
          </div>
        </div>
        <div className="tk:row-span-2 tk:flex tk:flex-col tk:gap-2">
          <dl className="tk:flex tk:flex-col tk:gap-1">
            {ENDS.map((end) => (
              <div key={end} className={END_ROW}>
                <dt>{t(`odds.${end}`)}</dt>
                <dd className="tk:order-first tk:row-span-2 tk:flex tk:min-w-18 tk:items-center tk:gap-1.5 tk:text-lg tk:font-semibold">
                  <EndMark end={end} />
                  <Figure>{known ? chanceOfEnd(known, end, winPercent) : NO_FIGURE}</Figure>
                </dd>
                <dd className="tk:text-xs tk:text-muted tk:tabular-nums">{meanOf(end)}</dd>
              </div>
            ))}
          </dl>
          <dl className="tk:rounded-md tk:border tk:px-3 tk:py-1">
            {results.map(([label, amount]) => (
              <div key={label} className={ROW}>
                <dt>{t(label)}</dt>
                <dd className="tk:ms-auto tk:text-base tk:*:font-semibold">
                  {amount ? <Result amount={amount} /> : <Figure>{NO_FIGURE}</Figure>}
                </dd>
              </div>
            ))}
          </dl>
        </div>
        <div className="tk:text-xs">
          <p className={odds === 'failed' ? 'tk:text-loss' : 'tk:text-muted'}>
            {statusOf(odds, money)}
          </p>
          <p className="tk:text-muted">{t('odds.stoppedMeans')}</p>
        </div>
      </div>
    </fieldset>
  );
}
