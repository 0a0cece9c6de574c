import { useControllableState } from '@radix-ui/react-use-controllable-state';
import { cx } from 'class-variance-authority';
import type { ComponentProps, ReactElement } from 'react';
import { ownText } from '../text/own-text.tsx';

export interface ChipProps extends ComponentProps<'button'> {
  /** Whether it is on, when the caller holds that state. */
  pressed?: boolean;
  /** Whether it starts on, when it holds its own state. */
  defaultPressed?: boolean;
  /** Called on each press: a second one turns it off. */
  onPressedChange?: (pressed: boolean) => void;
}

/** A value that one tap picks and another drops, such as a recent entry or a filter. */
export function Chip({
  pressed,
  defaultPressed = false,
  onPressedChange,
  onClick,
  className,
  children,
  ...props
}: ChipProps): ReactElement {
  const [on, setOn] = useControllableState({
    prop: pressed,
    defaultProp: defaultPressed,
    onChange: onPressedChange,
    caller: 'Chip',
  });
  return (
    <button
      data-slot="chip"
      type="button"
      {...props}
      aria-pressed={on}
      className={cx(
        'ui:inline-flex ui:min-h-control-sm ui:max-w-full ui:min-w-control-sm ui:shrink-0 ui:items-center ui:justify-center ui:gap-1.5 ui:rounded-3xl ui:border ui:px-3.5 ui:py-1',
        'ui:text-sm ui:font-medium ui:wrap-anywhere ui:tabular-nums ui:transition-colors ui:select-none ui:disabled:opacity-50 ui:[&>svg]:size-4 ui:[&>svg]:shrink-0',
        on
          ? 'ui:border-accent-solid ui:bg-accent-solid ui:text-on-accent'
          : 'ui:border-border-strong ui:bg-raised ui:text-text ui:enabled:hover:bg-subtle',
        className,
      )}
      onClick={(event) => {
        onClick?.(event);
        if (!event.defaultPrevented) setOn(!on);
      }}
    >
      {ownText(children)}
    </button>
  );
}

export interface ChipGroupProps extends ComponentProps<'fieldset'> {
  /** Names the set for screen readers. */
  label: string;
}

/** Lays chips out in rows that wrap. */
export function ChipGroup({ label, className, ...props }: ChipGroupProps): ReactElement {
  return (
    <fieldset
      data-slot="chip-group"
      aria-label={label}
      {...props}
      className={cx('ui:flex ui:min-w-0 ui:flex-wrap ui:gap-2', className)}
    />
  );
}
