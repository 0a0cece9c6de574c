import { Slot, Slottable } from '@radix-ui/react-slot';
import { cva } from 'class-variance-authority';
import type { ComponentProps, MouseEvent, ReactElement } from 'react';
import { Spinner } from '../feedback/spinner.tsx';
import { ownText, ownTextInside, textInSpans } from '../text/own-text.tsx';

const dim = 'ui:hover:[filter:brightness(0.92)]';

const button = cva(
  [
    'ui:relative ui:inline-flex ui:max-w-full ui:shrink-0 ui:items-center ui:justify-center ui:gap-x-2 ui:rounded-md ui:border',
    'ui:text-center ui:align-middle ui:font-medium ui:transition-colors ui:select-none ui:[&>svg]:shrink-0',
    'ui:disabled:pointer-events-none ui:disabled:opacity-50',
    'ui:aria-disabled:cursor-default ui:aria-disabled:not-aria-busy:opacity-50',
    // A label wraps beside its icon, and goes under it only when its longest word has no room there.
    'ui:wrap-break-word ui:has-[>[data-text]]:flex-wrap ui:*:data-text:max-w-max ui:*:data-text:min-w-0 ui:*:data-text:flex-[1_1_min-content]',
    // The label turns invisible rather than leaving, so the width and the accessible name stay.
    'ui:aria-busy:[-webkit-text-fill-color:transparent] ui:aria-busy:*:not-data-[slot=spinner]:opacity-0',
  ],
  {
    variants: {
      variant: {
        primary: ['ui:border-transparent ui:bg-accent-solid ui:text-on-accent', dim],
        secondary: 'ui:border-border-strong ui:bg-raised ui:text-text ui:hover:bg-subtle',
        ghost: 'ui:border-transparent ui:text-muted ui:hover:bg-subtle ui:hover:text-text',
        danger: ['ui:border-transparent ui:bg-loss-solid ui:text-on-solid', dim],
        gain: ['ui:border-transparent ui:bg-gain-solid ui:text-on-solid', dim],
        loss: 'ui:border-loss/35 ui:bg-loss-soft ui:text-loss ui:hover:border-loss',
      },
      // The padding does not grow with large system text, which needs that room for the label.
      size: {
        sm: 'ui:min-h-control-sm ui:px-[12px] ui:py-1 ui:text-sm ui:[&>svg]:size-4',
        md: 'ui:min-h-control ui:px-[16px] ui:py-1 ui:text-sm ui:[&>svg]:size-4',
        lg: 'ui:min-h-12 ui:px-[20px] ui:py-1 ui:text-base ui:[&>svg]:size-4.5',
        icon: 'ui:size-control ui:[&>svg]:size-4.5',
        'icon-sm': 'ui:size-control-sm ui:[&>svg]:size-4',
      },
      fullWidth: { true: 'ui:w-full' },
    },
  },
);

export interface ButtonProps extends ComponentProps<'button'> {
  /** `danger` destroys something; `gain` and `loss` record a result, and need an icon or a sign too. */
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger' | 'gain' | 'loss';
  /** The two `icon` sizes are square and need an `aria-label`. All are 44 px or more on a phone. */
  size?: 'sm' | 'md' | 'lg' | 'icon' | 'icon-sm';
  /** Shows a spinner and ignores presses, while keeping the width, the name and the focus. */
  loading?: boolean;
  /** Fills the width of its container. */
  fullWidth?: boolean;
  /** Styles the only child, such as a router's link, instead of rendering a `<button>`. */
  asChild?: boolean;
}

// Cancelling the click also stops Enter in a field from submitting the form a second time.
const ignore = (event: MouseEvent): void => event.preventDefault();

/** Starts an action. Use one `primary` in a view. It submits a form only with `type="submit"`. */
export function Button({
  variant = 'primary',
  size = 'md',
  loading = false,
  fullWidth,
  asChild = false,
  className,
  children,
  onClick,
  ...props
}: ButtonProps): ReactElement {
  const own = {
    'data-slot': 'button',
    ...props,
    ...(loading && { 'aria-busy': true, 'aria-disabled': true }),
    className: button({ variant, size, fullWidth, className }),
    onClick: loading ? ignore : onClick,
  };
  const spinner = loading && <Spinner key="spinner" size="sm" className="ui:absolute ui:inset-0" />;
  if (asChild) {
    return (
      <Slot {...own}>
        <Slottable>{ownTextInside(children)}</Slottable>
        {spinner}
      </Slot>
    );
  }
  return (
    <button type="button" {...own}>
      {spinner ? [...textInSpans(children), spinner] : ownText(children)}
    </button>
  );
}
