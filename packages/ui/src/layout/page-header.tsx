import { cx } from 'class-variance-authority';
import type { ReactElement, ReactNode } from 'react';
import { ownText } from '../text/own-text.tsx';

export interface PageHeaderProps {
  /** The page's one top-level heading. */
  title: ReactNode;
  /** A sentence under the heading. */
  description?: ReactNode;
  /** A `Breadcrumb` above the heading. */
  breadcrumb?: ReactNode;
  /** Controls for the whole page. They drop under the heading when there is no room. */
  actions?: ReactNode;
  className?: string;
}

/** Opens a page with its title and its controls. It has no margin: the page spaces its parts. */
export function PageHeader({
  title,
  description,
  breadcrumb,
  actions,
  className,
}: PageHeaderProps): ReactElement {
  return (
    <div
      data-slot="page-header"
      className={cx(
        'ui:flex ui:flex-wrap ui:items-end ui:justify-between ui:gap-x-6 ui:gap-y-3',
        className,
      )}
    >
      <div className="ui:flex ui:min-w-0 ui:flex-col ui:gap-1 ui:wrap-anywhere">
        {breadcrumb}
        <h1 className="ui:text-xl ui:font-semibold ui:text-text ui:md:text-2xl">
          {ownText(title)}
        </h1>
        {description && (
          <p className="ui:max-w-2xl ui:text-sm ui:text-muted">{ownText(description)}</p>
        )}
      </div>
      {actions && (
        <div className="ui:flex ui:flex-wrap ui:items-center ui:gap-2 ui:max-sm:w-full">
          {ownText(actions)}
        </div>
      )}
    </div>
  );
}
