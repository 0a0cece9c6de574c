import { cx } from 'class-variance-authority';
import type { ReactElement, ReactNode } from 'react';

export interface ItemListProps {
  /** Whether the order means something, as that of lectures does. */
  ordered?: boolean;
  /** A last row, for a small ghost button that adds an item. */
  footer?: ReactNode;
  /** The `Item`s. */
  children?: ReactNode;
}

/** Rows that are read one at a time, in a `flush` card. To compare values, use a table. */
export function ItemList({ ordered = false, footer, children }: ItemListProps): ReactElement {
  const List = ordered ? 'ol' : 'ul';
  return (
    <div data-slot="item-list">
      <List className={cx('ui:divide-y', footer && 'ui:not-empty:border-b')}>{children}</List>
      {footer && <div className="ui:px-1 ui:py-2 ui:sm:px-2">{footer}</div>}
    </div>
  );
}

export interface ItemProps {
  /** What the row is about. */
  title: ReactNode;
  /** Makes the title a heading of this level. */
  headingLevel?: 3 | 4;
  /** A `Badge` opposite the title. */
  badge?: ReactNode;
  /** A sentence or two under the title. */
  description?: ReactNode;
  /** A line of small print, such as a date or an address. */
  note?: ReactNode;
  /** What is wrong with this item, in a few words. */
  warning?: ReactNode;
  /** A short figure before the actions, such as a duration. */
  value?: ReactNode;
  /** Buttons at the row's end, such as `ItemActions`. On a phone they drop under the text. */
  actions?: ReactNode;
  /** Follows the text, such as a link to where the item is set. */
  children?: ReactNode;
}

/** One row of an `ItemList`. */
export function Item({
  title,
  headingLevel,
  badge,
  description,
  note,
  warning,
  value,
  actions,
  children,
}: ItemProps): ReactElement {
  const Title = headingLevel ? (`h${headingLevel}` as const) : 'p';
  return (
    <li
      data-slot="item"
      className={cx(
        'ui:flex ui:flex-wrap ui:items-center ui:justify-end ui:gap-x-4 ui:px-4 ui:text-sm ui:sm:px-5',
        description ? 'ui:py-4' : 'ui:py-2.5',
      )}
    >
      <div
        className={cx(
          'ui:flex ui:min-w-0 ui:flex-1 ui:flex-col ui:items-start ui:wrap-anywhere ui:max-sm:basis-full',
          description && 'ui:gap-1',
        )}
      >
        <div className="ui:flex ui:w-full ui:items-center ui:justify-between ui:gap-3 ui:*:data-[slot=badge]:shrink-0">
          <Title className="ui:font-medium">{title}</Title>
          {badge}
        </div>
        {description && <p className="ui:max-w-2xl ui:text-muted">{description}</p>}
        {note && <p className="ui:text-xs ui:text-muted">{note}</p>}
        {warning && <p className="ui:text-xs ui:text-warning">{warning}</p>}
        {children}
      </div>
      {value && (
        <span translate="no" className="ui:text-muted ui:tabular-nums ui:max-sm:flex-1">
          {value}
        </span>
      )}
      {actions}
    </li>
  );
}
