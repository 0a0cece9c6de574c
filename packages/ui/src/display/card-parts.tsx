import { cx } from 'class-variance-authority';
import {
  use,
  useLayoutEffect,
  type ComponentProps,
  type ReactElement,
  type ReactNode,
} from 'react';
import { ownText } from '../text/own-text.tsx';
import { CardContext } from './card-context.ts';

export interface CardHeaderProps extends ComponentProps<'div'> {
  /** Buttons or badges opposite the heading. They drop under it when there is no room. */
  actions?: ReactNode;
}

/** The top of a `Card`: a `CardTitle`, and perhaps a `CardDescription`. */
export function CardHeader({
  actions,
  className,
  children,
  ...props
}: CardHeaderProps): ReactElement {
  const { flush } = use(CardContext);
  return (
    <div
      data-slot="card-header"
      {...props}
      data-card-part
      className={cx(
        'ui:flex ui:flex-wrap ui:items-center ui:justify-between ui:gap-x-4 ui:gap-y-2 ui:p-4 ui:sm:px-5 ui:sm:pt-5',
        flush && 'ui:border-b',
        className,
      )}
    >
      <div className="ui:flex ui:min-w-0 ui:flex-1 ui:basis-40 ui:flex-col ui:gap-0.5 ui:wrap-anywhere">
        {children}
      </div>
      {actions && (
        <div className="ui:flex ui:max-w-full ui:flex-wrap ui:items-center ui:gap-2">
          {ownText(actions)}
        </div>
      )}
    </div>
  );
}

/** The heading, at the card's `headingLevel`. It names the card as a region of the page. */
export function CardTitle({
  className,
  children,
  ...props
}: Omit<ComponentProps<'h2'>, 'id'>): ReactElement {
  const { titleId, headingLevel, onTitled } = use(CardContext);
  useLayoutEffect(() => {
    onTitled?.(true);
    return () => onTitled?.(false);
  }, [onTitled]);
  const Heading = `h${headingLevel}` as const;
  return (
    <Heading
      data-slot="card-title"
      {...props}
      id={titleId}
      className={cx('ui:text-base ui:font-semibold', className)}
    >
      {ownText(children)}
    </Heading>
  );
}

/** A line under the heading. */
export function CardDescription({
  className,
  children,
  ...props
}: ComponentProps<'p'>): ReactElement {
  return (
    <p
      data-slot="card-description"
      {...props}
      className={cx('ui:text-sm ui:text-muted', className)}
    >
      {ownText(children)}
    </p>
  );
}

/** The body of a `Card`. It has the padding, and its `className` lays out what is inside. */
export function CardContent({
  className,
  children,
  ...props
}: ComponentProps<'div'>): ReactElement {
  const { flush, hasHeader } = use(CardContext);
  return (
    <div
      data-slot="card-content"
      {...props}
      data-card-part
      className={cx(
        'ui:min-w-0 ui:flex-1',
        !flush && 'ui:px-4 ui:pb-4 ui:sm:px-5 ui:sm:pb-5',
        !flush && !hasHeader && 'ui:first:pt-4 ui:sm:first:pt-5',
        className,
      )}
    >
      {ownText(children)}
    </div>
  );
}

/** A row under a hairline at the foot of a `Card`, for its buttons or small print. */
export function CardFooter({ className, children, ...props }: ComponentProps<'div'>): ReactElement {
  return (
    <div
      data-slot="card-footer"
      {...props}
      data-card-part
      className={cx(
        'ui:flex ui:flex-wrap ui:items-center ui:gap-2 ui:border-t ui:px-4 ui:py-3 ui:text-sm ui:sm:px-5',
        className,
      )}
    >
      {ownText(children)}
    </div>
  );
}
