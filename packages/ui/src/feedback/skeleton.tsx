import { cx } from 'class-variance-authority';
import type { ComponentProps, ReactElement } from 'react';

/**
 * Holds the place of content that is loading, so the layout does not jump. It is one line tall until
 * sized by `className` or `style`. Screen readers skip it: mark its container `aria-busy`.
 */
export function Skeleton({ className, ...props }: ComponentProps<'span'>): ReactElement {
  return (
    <span
      data-slot="skeleton"
      aria-hidden
      {...props}
      className={cx('ui:block ui:h-4 ui:animate-pulse ui:rounded-sm ui:bg-border', className)}
    />
  );
}
