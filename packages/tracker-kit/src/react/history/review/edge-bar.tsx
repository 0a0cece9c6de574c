import { cx } from 'class-variance-authority';
import type { ReactElement } from 'react';
import type { Edge } from '../../../review/edge.ts';
import { t } from './messages.ts';

const COLOURS = {
  above: 'tk:text-gain',
  below: 'tk:text-loss',
  unclear: 'tk:text-accent',
  few: 'tk:text-muted',
};

const RANGE = 'tk:h-2 tk:rounded-full tk:bg-current tk:opacity-30';
const RATE = 'tk:size-2.5 tk:rounded-full tk:bg-current';
const LINE = 'tk:h-4 tk:w-0.5 tk:rounded-full tk:bg-text';

/** A win rate and its interval on a scale of 0 to 100 %, with a line at break-even. */
export function EdgeBar({ edge, className }: { edge: Edge; className: string }): ReactElement {
  const [low, high] = [Number(edge.low_percent), Number(edge.high_percent)];
  return (
    <span
      aria-hidden
      className={cx(
        'tk:relative tk:flex tk:h-4 tk:items-center tk:*:absolute',
        COLOURS[edge.verdict],
        className,
      )}
    >
      <span className="tk:h-px tk:w-full tk:bg-border-strong" />
      <span className={RANGE} style={{ insetInlineStart: `${low}%`, width: `${high - low}%` }} />
      <span
        className={LINE}
        style={{ insetInlineStart: `calc(${edge.break_even_percent}% - 1px)` }}
      />
      <span
        className={RATE}
        style={{ insetInlineStart: `calc(${edge.win_percent}% - 0.3125rem)` }}
      />
    </span>
  );
}

export function EdgeLegend(): ReactElement {
  const signs = [
    [RATE, t('legend.rate')],
    [`${RANGE} tk:w-4`, t('legend.range')],
    [LINE, t('legend.breakEven')],
  ];
  return (
    <p aria-hidden className="tk:flex tk:flex-wrap tk:gap-x-3 tk:gap-y-1">
      {signs.map(([look, label]) => (
        <span key={label} className="tk:flex tk:items-center tk:gap-1.5">
          <span className={cx(look, 'tk:text-accent')} />
          <span>{label}</span>
        </span>
      ))}
    </p>
  );
}
