import { cva, cx } from 'class-variance-authority';
import { useId, type ReactElement } from 'react';

const fill = cva('ui:h-full ui:rounded-full ui:transition-[width]', {
  variants: {
    tone: {
      accent: 'ui:bg-accent',
      gain: 'ui:bg-gain',
      loss: 'ui:bg-loss',
      warning: 'ui:bg-warning',
    },
  },
});

export interface ProgressBarProps {
  /** What is being measured. */
  label: string;
  /** How far along, from 0 to `max`. A value outside that is drawn at the nearer end. */
  value: number;
  /** The value of a full bar. */
  max?: number;
  /** The value in words, such as "4.20 of 50.00". Shown opposite the label and read out. */
  valueText?: string;
  /** The colour of the filled part. */
  tone?: 'accent' | 'gain' | 'loss' | 'warning';
  /** Keeps the label and `valueText` for screen readers only. */
  hideLabel?: boolean;
  className?: string;
}

/** Shows how far a figure has come towards a limit. */
export function ProgressBar({
  label,
  value,
  max = 100,
  valueText,
  tone = 'accent',
  hideLabel = false,
  className,
}: ProgressBarProps): ReactElement {
  const labelId = useId();
  const percent = max > 0 ? Math.min(100, Math.max(0, (value / max) * 100 || 0)) : 0;
  return (
    <div
      data-slot="progress-bar"
      className={cx('ui:relative ui:flex ui:min-w-0 ui:flex-col ui:gap-1.5', className)}
    >
      <div
        aria-hidden
        className={
          hideLabel
            ? 'ui:hidden'
            : 'ui:flex ui:flex-wrap ui:justify-between ui:gap-x-3 ui:text-xs ui:wrap-anywhere'
        }
      >
        <span id={labelId} className="ui:text-muted">
          {label}
        </span>
        <span translate="no" className="ui:ms-auto ui:font-medium ui:text-text ui:tabular-nums">
          {valueText}
        </span>
      </div>
      <progress
        aria-labelledby={labelId}
        aria-valuetext={valueText}
        value={percent}
        max={100}
        className="ui:sr-only"
      />
      <div className="ui:h-1.5 ui:overflow-hidden ui:rounded-full ui:bg-border">
        <div className={fill({ tone })} style={{ width: `${percent}%` }} />
      </div>
    </div>
  );
}
