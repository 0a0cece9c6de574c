import { cx } from 'class-variance-authority';
import type { ReactElement } from 'react';
import type { RecordRates } from '../../../signals/record/totals.ts';

/** The win rate as a dot in its interval, against a line at break-even, from 0 to 100 %. */
export function RateBar({
  rates,
  className,
}: {
  rates: RecordRates;
  className?: string;
}): ReactElement {
  const { win_percent, interval, break_even_percent } = rates;
  const at = (percent: string | null): { insetInlineStart: string } => ({
    insetInlineStart: `${percent}%`,
  });
  return (
    <div aria-hidden className={cx('tk:relative tk:flex tk:h-5 tk:items-center', className)}>
      <span className="tk:h-1.5 tk:w-full tk:rounded-full tk:bg-border" />
      {interval && (
        <>
          <span
            className="tk:absolute tk:h-1.5 tk:rounded-full tk:bg-accent/50"
            style={{
              ...at(interval.low_percent),
              insetInlineEnd: `${100 - Number(interval.high_percent)}%`,
            }}
          />
          <span
            className="tk:absolute tk:-ms-1.5 tk:size-3 tk:rounded-full tk:bg-accent"
            style={at(win_percent)}
          />
          <span
            className="tk:absolute tk:-ms-px tk:h-full tk:w-0.5 tk:bg-text"
            style={at(break_even_percent)}
          />
        </>
      )}
    </div>
  );
}
