import { cx } from 'class-variance-authority';
import type { ReactElement } from 'react';
import { fromCents, toCents } from '../../../money.ts';
import type { BalanceSpread, MonthAhead } from '../../../odds/month-ahead.ts';
import { useMoney } from '../../currency.tsx';
import { Money, NO_FIGURE } from '../../figures.tsx';
import { roughChance } from '../risk-wording.ts';
import { t } from './messages.ts';

interface BalanceFanProps {
  /** Null keeps the frame, with nothing in it. */
  month: MonthAhead | null;
  opening: string;
  winPercent: string;
}

type Band = keyof BalanceSpread;

/** Where the balance may be on each of the next thirty days. */
export function BalanceFan({ month, opening, winPercent }: BalanceFanProps): ReactElement {
  const money = useMoney();
  const fan = month?.fan ?? [];
  const last = fan.at(-1);
  const highest = fan.reduce((most, { p95 }) => (Number(p95) > Number(most) ? p95 : most), opening);
  const top = Math.max(1.25 * Number(opening), 1.04 * Number(highest));
  const depthOf = (amount: string): number => 100 - (100 * Number(amount)) / top;
  const points = (band: Band): string[] =>
    fan.map((day, index) => `${index},${depthOf(day[band]).toFixed(2)}`);
  const between = (low: Band, high: Band): string =>
    [...points(high), ...points(low).reverse()].join(' ');
  const range = (low: Band, high: Band): string | undefined =>
    last && t('fan.range', { low: money(last[low]), high: money(last[high]) });

  const half = fromCents(toCents(opening) / 2n);
  // A line is left out where its label would lie on the next one's.
  const levels = [highest, opening, half].filter(
    (level, index) => index === 1 || Math.abs(depthOf(level) - depthOf(opening)) > 10,
  );
  const loseHalf = month && roughChance(Math.round(Number(month.lose_half_percent)), winPercent);
  const legend = [
    ['fan.middle', last && money(last.p50), 'tk:h-0.5 tk:bg-accent'],
    ['fan.inner', range('p25', 'p75'), 'tk:h-2.5 tk:bg-accent/40'],
    ['fan.outer', range('p5', 'p95'), 'tk:h-2.5 tk:bg-accent/15'],
    ['fan.loseHalf', loseHalf, 'tk:border-t tk:border-dashed tk:border-loss'],
  ] as const;

  return (
    <figure
      data-slot="balance-fan"
      aria-busy={!month}
      className="tk:grid tk:grid-cols-1 tk:gap-x-8 tk:gap-y-4 tk:md:grid-cols-[minmax(0,1fr)_15rem]"
    >
      <div
        aria-hidden
        className="tk:grid tk:h-fit tk:grid-cols-[fit-content(45%)_1fr] tk:gap-x-2 tk:gap-y-1 tk:text-xs tk:text-muted"
      >
        {/* Holds a gutter as wide as the widest label. */}
        <Money amount={highest} className="tk:invisible tk:row-span-2 tk:min-w-16" />
        <div className="tk:relative tk:mt-3 tk:h-52 tk:border-b tk:border-border-strong">
          <svg
            viewBox="0 0 30 100"
            preserveAspectRatio="none"
            className="tk:size-full tk:rtl:-scale-x-100"
          >
            <polygon points={between('p5', 'p95')} className="tk:fill-accent/15" />
            <polygon points={between('p25', 'p75')} className="tk:fill-accent/30" />
            <polyline
              points={points('p50').join(' ')}
              vectorEffect="non-scaling-stroke"
              strokeLinejoin="round"
              className="tk:fill-none tk:stroke-accent tk:stroke-2"
            />
          </svg>
          {levels.map((level) => (
            <div
              key={level}
              style={{ top: `${depthOf(level)}%` }}
              className={cx(
                'tk:absolute tk:inset-x-0 tk:border-t',
                level === half ? 'tk:border-dashed tk:border-loss' : 'tk:border-border-strong',
              )}
            >
              <Money
                amount={level}
                className="tk:absolute tk:end-full tk:-translate-y-1/2 tk:pe-2 tk:whitespace-nowrap"
              />
            </div>
          ))}
        </div>
        <div className="tk:flex tk:justify-between">
          <span>{t('fan.today')}</span>
          <span>{t('fan.end')}</span>
        </div>
      </div>
      <figcaption className="tk:self-center">
        <p className="tk:mb-3 tk:text-xs tk:font-medium">{t('fan.after')}</p>
        <dl className="tk:flex tk:flex-col tk:gap-3">
          {legend.map(([label, value, swatch]) => (
            <div key={label}>
              <dt className="tk:flex tk:items-center tk:gap-2 tk:text-xs tk:text-muted">
                <span className={cx('tk:w-4 tk:shrink-0 tk:rounded-xs', swatch)} />
                <span>{t(label)}</span>
              </dt>
              <dd
                translate="no"
                className="tk:ps-6 tk:text-sm tk:font-semibold tk:wrap-anywhere tk:tabular-nums"
              >
                {value ?? NO_FIGURE}
              </dd>
            </div>
          ))}
        </dl>
      </figcaption>
    </figure>
  );
}
