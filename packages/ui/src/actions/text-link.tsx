import { Slot } from '@radix-ui/react-slot';
import { cva } from 'class-variance-authority';
import type { ComponentProps, ReactElement } from 'react';
import { ownText, ownTextInside } from '../text/own-text.tsx';

const link = cva('ui:rounded-sm ui:font-medium ui:underline-offset-4 ui:transition-colors', {
  variants: {
    tone: { accent: 'ui:text-accent', muted: 'ui:text-muted ui:hover:text-text' },
    standalone: {
      true: 'ui:inline-flex ui:min-h-control-sm ui:items-center ui:gap-1.5 ui:text-sm ui:hover:underline ui:[&>svg]:size-4 ui:[&>svg]:shrink-0',
      false: 'ui:underline ui:decoration-current/35 ui:hover:decoration-current',
    },
  },
});

export interface TextLinkProps extends ComponentProps<'a'> {
  /** `muted` is for a link that should not compete with the page's main action. */
  tone?: 'accent' | 'muted';
  /** For a link outside a sentence: no underline, room for an icon, and a full touch target. */
  standalone?: boolean;
  /** Styles the only child, such as a router's link, instead of rendering an `<a>`. */
  asChild?: boolean;
}

/** Goes somewhere. Inside a sentence it is underlined, so colour is not its only sign. */
export function TextLink({
  tone = 'accent',
  standalone = false,
  asChild = false,
  className,
  children,
  ...props
}: TextLinkProps): ReactElement {
  const Element = asChild ? Slot : 'a';
  return (
    <Element data-slot="text-link" {...props} className={link({ tone, standalone, className })}>
      {asChild ? ownTextInside(children) : ownText(children)}
    </Element>
  );
}
