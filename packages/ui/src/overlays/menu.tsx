import * as Primitive from '@radix-ui/react-dropdown-menu';
import { cx } from 'class-variance-authority';
import type { ReactElement, ReactNode } from 'react';
import { ownText, ownTextInside } from '../text/own-text.tsx';
import { floatingPanel, floatingRow } from './floating-styles.ts';

export interface MenuProps {
  /** The button that opens it, which also names it. */
  trigger: ReactElement;
  /** Which edge of the trigger it lines up with. */
  align?: 'start' | 'center' | 'end';
  /** Whether it is open, when the caller holds that state. */
  open?: boolean;
  /** Whether it starts open, when it holds its own state. */
  defaultOpen?: boolean;
  onOpenChange?: (open: boolean) => void;
  className?: string;
  /** `MenuItem`, `MenuLabel` and `MenuSeparator` elements. */
  children: ReactNode;
}

/** A list of actions behind a button. To choose a value, use `Select`. */
export function Menu({
  trigger,
  align = 'end',
  className,
  children,
  ...state
}: MenuProps): ReactElement {
  return (
    // Not modal: the page stays live, and a dialog opened from an item is the only thing locking it.
    <Primitive.Root modal={false} {...state}>
      <Primitive.Trigger asChild>{trigger}</Primitive.Trigger>
      {/* No portal: it is fixed in place anyway, and so stays in the landmark of its trigger. */}
      <Primitive.Content
        data-slot="menu"
        align={align}
        sideOffset={6}
        collisionPadding={8}
        className={cx(
          floatingPanel,
          'ui:max-h-(--radix-dropdown-menu-content-available-height) ui:max-w-72 ui:min-w-52 ui:text-start ui:font-normal ui:whitespace-normal ui:overflow-y-auto ui:p-1',
          className,
        )}
      >
        {children}
      </Primitive.Content>
    </Primitive.Root>
  );
}

export interface MenuItemProps {
  /** Called when the item is chosen, by pointer or keyboard. The menu then closes. */
  onSelect?: () => void;
  /** `danger` is for an action that destroys something. */
  tone?: 'neutral' | 'danger';
  disabled?: boolean;
  /** Styles the only child, such as a router's link, as the item. */
  asChild?: boolean;
  className?: string;
  /** An optional icon, then the text. */
  children: ReactNode;
}

/** One action or link in a `Menu`. */
export function MenuItem({
  tone = 'neutral',
  className,
  children,
  ...props
}: MenuItemProps): ReactElement {
  return (
    <Primitive.Item
      {...props}
      className={cx(
        floatingRow,
        'ui:[&>svg]:size-4 ui:[&>svg]:shrink-0',
        tone === 'danger' ? 'ui:text-loss' : 'ui:[&>svg]:text-muted',
        className,
      )}
    >
      {props.asChild ? ownTextInside(children) : ownText(children)}
    </Primitive.Item>
  );
}

/** Text in a `Menu` that cannot be chosen. */
export function MenuLabel({ children }: { children: ReactNode }): ReactElement {
  return (
    <Primitive.Label className="ui:px-2.5 ui:py-2 ui:text-xs ui:wrap-anywhere ui:text-muted">
      {ownText(children)}
    </Primitive.Label>
  );
}

/** A line between groups of items. */
export function MenuSeparator(): ReactElement {
  return <Primitive.Separator className="ui:-mx-1 ui:my-1 ui:h-px ui:bg-border" />;
}
