import { cx } from 'class-variance-authority';
import type { ReactElement, ReactNode } from 'react';
import { PageHeader, type PageHeaderProps } from '../layout/page-header.tsx';

export interface PageFrameProps extends PageHeaderProps {
  /** Keeps the page to 896 px, which suits forms and running text. */
  narrow?: boolean;
  /** The page's cards and tables, one under another. */
  children?: ReactNode;
}

/** A working page: its header, then its parts, evenly spaced. On a phone its buttons share a row. */
export function PageFrame({
  narrow = false,
  className,
  children,
  ...header
}: PageFrameProps): ReactElement {
  return (
    <div
      data-slot="page-frame"
      className={cx('ui:flex ui:flex-col ui:gap-4', narrow && 'ui:max-w-4xl', className)}
    >
      <PageHeader {...header} className="ui:mb-2 ui:max-sm:**:data-[slot=button]:flex-1" />
      {children}
    </div>
  );
}
