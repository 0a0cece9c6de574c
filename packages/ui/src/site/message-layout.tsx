import { cx } from 'class-variance-authority';
import type { ReactElement, ReactNode } from 'react';

export interface MessageLayoutProps {
  /** A `Logo` or a `LogoLink` in the top corner. Without one there is no header. */
  brand?: ReactNode;
  /** The opposite corner, such as a `ThemeSwitch`. */
  actions?: ReactNode;
  /** A line at the foot of the page. */
  footer?: string;
  /** The message: an `EmptyState` with `headingLevel={1}`. */
  children: ReactNode;
}

/** A whole page for one message, such as the result of a payment, a wrong address or a crash. */
export function MessageLayout({
  brand,
  actions,
  footer,
  children,
}: MessageLayoutProps): ReactElement {
  return (
    <div data-slot="message-layout" className="ui:flex ui:min-h-dvh ui:flex-col">
      {brand && (
        <header className="ui:flex ui:h-16 ui:items-center ui:justify-between ui:px-4 ui:sm:px-6">
          {brand}
          <div className="ui:flex ui:items-center ui:gap-1">{actions}</div>
        </header>
      )}
      <main className={cx('ui:grid ui:flex-1 ui:place-items-center', Boolean(brand) && 'ui:pb-24')}>
        {children}
      </main>
      {footer && (
        <footer className="ui:p-6 ui:text-center ui:text-sm ui:text-muted">{footer}</footer>
      )}
    </div>
  );
}
