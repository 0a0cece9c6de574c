import { cx } from 'class-variance-authority';
import {
  useId,
  useMemo,
  useState,
  type ComponentProps,
  type ReactElement,
  type ReactNode,
} from 'react';
import { CardContext } from './card-context.ts';
import { CardContent, CardDescription, CardHeader, CardTitle } from './card-parts.tsx';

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
  /** Goes on the body around plain children. Prefer a `CardContent` with a `className`. */
  bodyClassName?: string;
}

/**
 * Groups content on one subject. Its children are plain content, or the parts `CardHeader`,
 * `CardContent` and `CardFooter`. Do not put one card in another.
 */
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
  const [hasTitlePart, setHasTitlePart] = useState(false);
  const hasHeader = Boolean(title || description || actions);
  const onTitled = title ? undefined : setHasTitlePart;
  const state = useMemo(
    () => ({ titleId, headingLevel, flush, hasHeader, onTitled }),
    [titleId, headingLevel, flush, hasHeader, onTitled],
  );
  return (
    <CardContext value={state}>
      <section
        data-slot="card"
        aria-labelledby={title || hasTitlePart ? titleId : undefined}
        {...props}
        className={cx(
          'ui:flex ui:min-w-0 ui:flex-col ui:rounded-lg ui:border ui:bg-raised ui:text-text',
          flush && 'ui:overflow-clip',
          className,
        )}
      >
        {hasHeader && (
          <CardHeader actions={actions}>
            {title && <CardTitle>{title}</CardTitle>}
            {description && <CardDescription>{description}</CardDescription>}
          </CardHeader>
        )}
        {/* Plain children get a body. Around parts, which bring their own padding, it has no box. */}
        {children != null && (
          <CardContent className={cx('ui:has-[>[data-card-part]]:contents', bodyClassName)}>
            {children}
          </CardContent>
        )}
      </section>
    </CardContext>
  );
}
