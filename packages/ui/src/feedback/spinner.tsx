import { cva, cx } from 'class-variance-authority';
import type { ReactElement } from 'react';

const ring = cva(
  'ui:block ui:animate-spin ui:rounded-full ui:border-2 ui:border-current ui:border-e-transparent',
  {
    variants: { size: { sm: 'ui:size-4', md: 'ui:size-5', lg: 'ui:size-7' } },
  },
);

export interface SpinnerProps {
  /** Read out by screen readers. Leave it out when text beside the spinner already says it. */
  label?: string;
  /** 16, 20 or 28 px. */
  size?: 'sm' | 'md' | 'lg';
  className?: string;
}

/** Shows that something short is under way. For content whose shape is known, use `Skeleton`. */
export function Spinner({ label, size = 'md', className }: SpinnerProps): ReactElement {
  return (
    <span
      data-slot="spinner"
      role={label ? 'status' : undefined}
      className={cx('ui:inline-grid ui:shrink-0 ui:place-items-center', className)}
    >
      <span className={ring({ size })} />
      {label && <span className="ui:sr-only">{label}</span>}
    </span>
  );
}
