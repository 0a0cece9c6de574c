import { useState, type PointerEvent, type ReactElement } from 'react';
import { formatDate } from '../../dates.ts';
import { formatBound } from '../../money.ts';
import type { CurvePoint } from '../../statistics.ts';
import { useMoney } from '../currency.tsx';
import { Figure, Money, Result } from '../figures.tsx';
import { t } from './messages.ts';

/** Round values, three to six of them, that span `low` to `high`. */
function ticksOver(low: number, high: number): number[] {
  const rough = Math.max(high - low, 1) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10) * power;
  const first = Math.floor(low / step);
  const count = Math.max(Math.ceil(high / step) - first, 1) + 1;
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}

/** Floats place the marks of the drawing. Every figure that is read out is the exact one. */
export function ProfitPlot({ curve }: { curve: readonly CurvePoint[] }): ReactElement | null {
  const [picked, setPicked] = useState<number | null>(null);
  const money = useMoney();
  const index = Math.min(picked ?? Infinity, curve.length - 1);
  const point = curve[index];
  if (!point) return null;

  // The line starts from zero, before the first day.
  const totals = [0, ...curve.map((each) => Number(each.cumulative))];
  const peaks = [0, ...curve.map((each) => Number(each.cumulative) + Number(each.drawdown))];
  const ticks = ticksOver(Math.min(...totals), Math.max(...totals));
  const [bottom, top] = [Math.min(...ticks), Math.max(...ticks)];
  const x = (position: number): number => (position / curve.length) * 100;
  const y = (value: number): number => ((top - value) / (top - bottom)) * 100;
  const points = (values: number[]): string[] =>
    values.map((value, at) => `${x(at).toFixed(2)},${y(value).toFixed(2)}`);

  function follow({ currentTarget, clientX }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPicked(Math.max(0, Math.round(((clientX - left) / width) * curve.length) - 1));
  }

  return (
    <div className="tk:flex tk:flex-col tk:gap-4 tk:text-xs tk:text-muted tk:tabular-nums">
      <dl
        aria-hidden
        className="tk:grid tk:grid-cols-2 tk:gap-x-6 tk:gap-y-2 tk:sm:grid-cols-[repeat(4,minmax(0,8rem))] tk:[&_dd]:text-sm tk:[&_dd]:font-medium tk:[&_dd]:text-text"
      >
        <div>
          <dt>{t('day')}</dt>
          <dd className="tk:mt-0.5">{formatDate(point.date)}</dd>
        </div>
        <div>
          <dt>{t('itsResult')}</dt>
          <dd className="tk:mt-0.5">
            <Result amount={point.profit} />
          </dd>
        </div>
        <div>
          <dt className="tk:flex tk:items-center tk:gap-1.5">
            <span className="tk:h-0.5 tk:w-3 tk:bg-accent" />
            {t('cumulative')}
          </dt>
          <dd className="tk:mt-0.5">
            <Figure>{money(point.cumulative, { signed: true })}</Figure>
          </dd>
        </div>
        <div>
          <dt className="tk:flex tk:items-center tk:gap-1.5">
            <span className="tk:size-2.5 tk:rounded-xs tk:bg-loss/25" />
            {t('drawdown')}
          </dt>
          <dd className="tk:mt-0.5">
            <Money amount={point.drawdown} />
          </dd>
        </div>
      </dl>
      {/* Time runs to the right in every language, as on a broker's chart. */}
      <div dir="ltr" className="tk:grid tk:grid-cols-[auto_1fr] tk:gap-2">
        <div
          aria-hidden
          className="tk:-my-2 tk:flex tk:flex-col-reverse tk:justify-between tk:text-end"
        >
          {ticks.map((tick) => (
            <Figure key={tick}>{formatBound(tick.toFixed(2))}</Figure>
          ))}
        </div>
        <div
          className="tk:relative tk:h-56 tk:touch-pan-y tk:rounded-xs tk:outline-offset-4 tk:outline-accent tk:has-focus-visible:outline-2"
          onPointerDown={follow}
          onPointerMove={follow}
        >
          <svg
            aria-hidden
            viewBox="0 0 100 100"
            preserveAspectRatio="none"
            className="tk:absolute tk:inset-0 tk:size-full tk:overflow-visible tk:*:[vector-effect:non-scaling-stroke]"
          >
            {ticks.map((tick) => (
              <line
                key={tick}
                x2={100}
                y1={y(tick)}
                y2={y(tick)}
                className={tick === 0 ? 'tk:stroke-control' : 'tk:stroke-border'}
              />
            ))}
            <polygon
              points={[...points(peaks), ...points(totals).toReversed()].join(' ')}
              className="tk:fill-loss/15"
            />
            <line
              x1={x(index + 1)}
              x2={x(index + 1)}
              y2={100}
              strokeDasharray="3 3"
              className="tk:stroke-control"
            />
            <polyline
              points={points(totals).join(' ')}
              fill="none"
              strokeWidth={2}
              strokeLinejoin="round"
              className="tk:stroke-accent"
            />
          </svg>
          <span
            style={{ left: `${x(index + 1)}%`, top: `${y(Number(point.cumulative))}%` }}
            className="tk:absolute tk:size-3 tk:-translate-1/2 tk:rounded-full tk:border-2 tk:border-raised tk:bg-accent"
          />
          {/* A native slider gives the arrow, Home and End keys, and reads each day out. */}
          <input
            type="range"
            aria-label={t('curve.byDay')}
            aria-valuetext={t('curve.point', {
              date: formatDate(point.date),
              result: money(point.profit, { signed: true }),
              cumulative: money(point.cumulative, { signed: true }),
              drawdown: money(point.drawdown),
            })}
            min={0}
            max={curve.length - 1}
            value={index}
            onChange={(event) => setPicked(event.target.valueAsNumber)}
            className="tk:sr-only"
          />
        </div>
        <div aria-hidden className="tk:col-start-2 tk:flex tk:justify-between">
          <span>{t('start')}</span>
          <span>{formatDate(curve.at(-1)?.date ?? point.date, { year: false })}</span>
        </div>
      </div>
    </div>
  );
}
