import { cx } from 'class-variance-authority';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { ownText } from '../text/own-text.tsx';
import { statusLook, type Status } from './status.ts';

export interface AlertProps extends Omit<ComponentProps<'div'>, 'title'> {
  /** Chooses the icon and colour. A warning or an error interrupts a screen reader. */
  type?: Status;
  /** A short first line. */
  title?: ReactNode;
  /** A small button or a link, such as Retry. */
  action?: ReactNode;
}

/** A message that stays in the page for as long as it is true. */
export function Alert({
  type = 'info',
  title,
  action,
  className,
  children,
  ...props
}: AlertProps): ReactElement {
  const { Icon, text, tint } = statusLook[type];
  return (
    <div
      data-slot="alert"
      role={type === 'error' || type === 'warning' ? 'alert' : 'status'}
      {...props}
      className={cx(
        'ui:flex ui:flex-wrap ui:items-center ui:gap-x-4 ui:gap-y-2 ui:rounded-md ui:border ui:px-3.5 ui:py-3 ui:text-sm ui:text-text',
        tint,
        className,
      )}
    >
      <div className="ui:flex ui:min-w-0 ui:flex-1 ui:basis-56 ui:gap-2.5">
        <Icon className={cx('ui:mt-0.5 ui:size-4 ui:shrink-0', text)} />
        <div className="ui:flex ui:min-w-0 ui:flex-col ui:gap-0.5 ui:wrap-anywhere">
          {title && <p className="ui:font-semibold">{ownText(title)}</p>}
          {children && <div>{ownText(children)}</div>}
        </div>
      </div>
      {action && <div className="ui:ms-6.5 ui:flex ui:gap-2">{ownText(action)}</div>}
    </div>
  );
}
