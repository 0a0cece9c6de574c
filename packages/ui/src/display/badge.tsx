import { cva } from 'class-variance-authority';
import type { ComponentProps, ReactElement } from 'react';
import { ownText } from '../text/own-text.tsx';

const badge = cva(
  'ui:inline-flex ui:w-fit ui:max-w-full ui:items-center ui:gap-1 ui:rounded-sm ui:border ui:px-2 ui:py-0.5 ui:align-middle ui:text-xs ui:font-medium ui:tabular-nums ui:[&>svg]:size-3 ui:[&>svg]:shrink-0',
  {
    variants: {
      tone: {
        neutral: 'ui:bg-subtle ui:text-muted',
        accent: 'ui:border-accent/20 ui:bg-accent-soft ui:text-accent',
        gain: 'ui:border-gain/25 ui:bg-gain-soft ui:text-gain',
        loss: 'ui:border-loss/25 ui:bg-loss-soft ui:text-loss',
        warning: 'ui:border-warning/25 ui:bg-warning-soft ui:text-warning',
      },
    },
  },
);

export interface BadgeProps extends ComponentProps<'span'> {
  /** The colour. The text must carry the meaning without it. */
  tone?: 'neutral' | 'accent' | 'gain' | 'loss' | 'warning';
}

/** A word or two of status, with an optional icon before it. It is never pressed. */
export function Badge({
  tone = 'neutral',
  className,
  children,
  ...props
}: BadgeProps): ReactElement {
  return (
    <span data-slot="badge" {...props} className={badge({ tone, className })}>
      {ownText(children)}
    </span>
  );
}
