import { cx } from 'class-variance-authority';
import { useState, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import { Stat } from '../display/stat.tsx';
import { ticksFor } from './scale.ts';

export interface ChartColumn {
  /** Such as "May 2026", unique in its chart. */
  label: string;
  /** For the axis, such as "May". */
  shortLabel: string;
  /** One for each series, stacked from zero. Empty when there is nothing to measure. */
  values: readonly number[];
  /** The column's figure, already formatted. */
  text: string;
  /** A quiet line under the figure, such as "3 of 12 trials". */
  detail?: string;
}

export interface ColumnChartProps {
  /** Names the chart for screen readers. */
  label: string;
  /** In order. The last one's figure shows until another is pointed at. */
  columns: readonly ChartColumn[];
  /** The names of two stacked series, for a legend. */
  series?: readonly [string, string];
  /** Words a value on the axis. */
  formatTick: (value: number) => string;
  /** The least distance between two lines of the axis, such as 100 for an amount in cents. */
  leastStep?: number;
}

const FILLS = ['ui:bg-accent', 'ui:bg-control'];
const MOST_LABELS = 6;
const STEPS: Record<string, number> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  Home: -Infinity,
  End: Infinity,
};

const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

/** Values over time. A pointer, a finger or the arrow keys choose the column whose figure shows. */
export function ColumnChart({
  label,
  columns,
  series,
  formatTick,
  leastStep = 1,
}: ColumnChartProps): ReactElement {
  const [chosen, setChosen] = useState<string>();
  const last = columns.length - 1;
  const found = columns.findIndex((column) => column.label === chosen);
  const index = found < 0 ? last : found;
  const shown = columns[index];
  const choose = (next: number): void =>
    setChosen(columns[Math.min(last, Math.max(0, next))]?.label);

  const totals = columns.map(({ values }) => sumOf(values));
  const ticks = ticksFor(Math.min(...totals), Math.max(...totals), leastStep);
  const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
  const share = (value: number): string => `${(100 * value) / (high - low)}%`;
  const labelEvery = Math.ceil(columns.length / MOST_LABELS);

  function point({ currentTarget, clientX }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    choose(Math.floor(((clientX - left) / width) * columns.length));
  }
  function press(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    choose(index + step);
  }

  return (
    <div data-slot="column-chart" className="ui:flex ui:flex-col ui:gap-5">
      <div className="ui:flex ui:items-start ui:justify-between ui:gap-3">
        <Stat size="lg" label={shown?.label} value={shown?.text} hint={shown?.detail} />
        {series && (
          <ul className="ui:flex ui:shrink-0 ui:gap-3 ui:text-xs ui:text-muted">
            {series.map((name, place) => (
              <li key={name} className="ui:flex ui:items-center ui:gap-1.5">
                <span className={cx('ui:size-2 ui:rounded-full', FILLS[place])} />
                <span>{name}</span>
              </li>
            ))}
          </ul>
        )}
      </div>
      {/* Time runs from left to right in every script. */}
      <div
        dir="ltr"
        className="ui:grid ui:grid-cols-[auto_minmax(0,1fr)] ui:gap-2 ui:text-xs ui:text-muted"
      >
        <div
          aria-hidden
          translate="no"
          className="ui:-my-2 ui:flex ui:flex-col-reverse ui:justify-between ui:text-end ui:tabular-nums"
        >
          {ticks.map((tick) => (
            <span key={tick}>{formatTick(tick)}</span>
          ))}
        </div>
        <div
          // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an input cannot hold the columns
          role="slider"
          tabIndex={0}
          aria-label={label}
          aria-valuemin={0}
          aria-valuemax={last}
          aria-valuenow={index}
          aria-valuetext={[shown?.label, shown?.text, shown?.detail].filter(Boolean).join(', ')}
          onPointerDown={point}
          onPointerMove={point}
          onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setChosen(undefined)}
          onKeyDown={press}
          className="ui:relative ui:isolate ui:flex ui:h-36 ui:touch-pan-y ui:rounded-sm ui:select-none"
        >
          {ticks.map((tick) => (
            <span
              key={tick}
              style={{ bottom: share(tick - low) }}
              className={cx(
                'ui:absolute ui:inset-x-0 ui:z-1 ui:border-t',
                tick === 0 && 'ui:border-border-strong',
              )}
            />
          ))}
          {columns.map(({ label: name, values }, place) => {
            const total = sumOf(values);
            return (
              <div
                key={name}
                className={cx(
                  'ui:relative ui:flex-1 ui:rounded-t-sm',
                  place === index && 'ui:bg-subtle',
                )}
              >
                <div
                  data-slot="column"
                  style={{
                    bottom: share(Math.min(0, total) - low),
                    height: share(Math.abs(total)),
                  }}
                  className={cx(
                    'ui:absolute ui:inset-x-[18%] ui:z-2 ui:mx-auto ui:flex ui:max-w-10 ui:flex-col-reverse ui:overflow-hidden ui:forced-color-adjust-none',
                    total < 0 ? 'ui:rounded-b-[3px]' : 'ui:rounded-t-[3px]',
                    total !== 0 && 'ui:min-h-0.5',
                  )}
                >
                  {values.map((value, part) => (
                    <span
                      key={part}
                      style={{ height: `${(100 * value) / (total || 1)}%` }}
                      className={total < 0 ? 'ui:bg-loss' : FILLS[part]}
                    />
                  ))}
                </div>
              </div>
            );
          })}
        </div>
        <div aria-hidden className="ui:col-start-2 ui:flex">
          {columns.map(({ label: name, shortLabel }, place) => (
            <span
              key={name}
              className="ui:flex ui:w-0 ui:flex-1 ui:justify-center ui:whitespace-nowrap"
            >
              {(last - place) % labelEvery === 0 ? shortLabel : ''}
            </span>
          ))}
        </div>
      </div>
    </div>
  );
}
