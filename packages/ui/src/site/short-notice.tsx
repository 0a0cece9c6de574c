import { cx } from 'class-variance-authority';
import type { ReactElement, ReactNode } from 'react';

export interface ShortNoticeProps {
  /** The warning, in a few words. */
  children: string;
  /** A small button after it. */
  action?: ReactNode;
  className?: string;
}

/** A standing warning for a bar, where an `Alert` has no room. It does not interrupt a screen reader. */
export function ShortNotice({ children, action, className }: ShortNoticeProps): ReactElement {
  return (
    <div
      data-slot="short-notice"
      role="note"
      className={cx('ui:flex ui:flex-1 ui:items-center ui:justify-between ui:gap-2', className)}
    >
      <p className="ui:text-xs ui:font-medium ui:text-balance ui:text-warning">{children}</p>
      {action}
    </div>
  );
}
