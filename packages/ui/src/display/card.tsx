import { cx } from 'class-variance-authority';
import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';

export interface CardProps extends Omit<ComponentProps<'section'>, 'title'> {
  /** The heading, which also names the card as a region of the page. */
  title?: ReactNode;
  /** A line under the heading. */
  description?: ReactNode;
  /** Buttons or badges opposite the heading. */
  actions?: ReactNode;
  /** The heading's level in the page's outline. */
  headingLevel?: 2 | 3 | 4;
  /** Lets the body, such as a table, run to the card's edges. */
  flush?: boolean;
  /** Goes on the body, to lay out the children. */
  bodyClassName?: string;
}

/** Groups content on one subject. Do not put one card in another. */
export function Card({
  title,
  description,
  actions,
  headingLevel = 2,
  flush = false,
  className,
  bodyClassName,
  children,
  ...props
}: CardProps): ReactElement {
  const titleId = useId();
  const Heading = `h${headingLevel}` as const;
  const hasHeader = Boolean(title || description || actions);
  return (
    <section
      data-slot="card"
      aria-labelledby={title ? titleId : undefined}
      {...props}
      className={cx(
        'ui:flex ui:min-w-0 ui:flex-col ui:rounded-lg ui:border ui:bg-raised ui:text-text',
        flush && 'ui:overflow-clip',
        className,
      )}
    >
      {hasHeader && (
        <div
          className={cx(
            'ui:flex ui:flex-wrap ui:items-center ui:justify-between ui:gap-x-4 ui:gap-y-2 ui:p-4 ui:sm:px-5 ui:sm:pt-5',
            flush && 'ui:border-b',
          )}
        >
          <div className="ui:flex ui:min-w-0 ui:flex-1 ui:basis-40 ui:flex-col ui:gap-0.5 ui:wrap-anywhere">
            {title && (
              <Heading id={titleId} className="ui:text-base ui:font-semibold">
                {title}
              </Heading>
            )}
            {description && <p className="ui:text-sm ui:text-muted">{description}</p>}
          </div>
          {actions && (
            <div className="ui:flex ui:max-w-full ui:flex-wrap ui:items-center ui:gap-2">
              {actions}
            </div>
          )}
        </div>
      )}
      {children != null && (
        <div
          className={cx(
            'ui:min-w-0 ui:flex-1',
            !flush && (hasHeader ? 'ui:px-4 ui:pb-4 ui:sm:px-5 ui:sm:pb-5' : 'ui:p-4 ui:sm:p-5'),
            bodyClassName,
          )}
        >
          {children}
        </div>
      )}
    </section>
  );
}
