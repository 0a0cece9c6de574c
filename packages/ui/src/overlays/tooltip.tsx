import * as Primitive from '@radix-ui/react-tooltip';
import { useControllableState } from '@radix-ui/react-use-controllable-state';
import {
  cloneElement,
  useEffect,
  type ComponentProps,
  type ReactElement,
  type ReactNode,
} from 'react';
import { textInSpans } from '../text/own-text.tsx';

export interface TooltipProps {
  /** A few words. With none there is no tooltip, and the child is not remounted when some come. */
  content?: ReactNode;
  /** Where it prefers to appear. */
  side?: 'top' | 'right' | 'bottom' | 'left';
  /** Whether it is open, when the caller holds that state. */
  open?: boolean;
  /** Whether it starts open, when it holds its own state. */
  defaultOpen?: boolean;
  onOpenChange?: (open: boolean) => void;
  /** One focusable element. A `disabled` one stays reachable, so that its reason can be read. */
  children: ReactElement<ComponentProps<'button'>>;
}

/** Names an icon button, or says why a button is disabled. Keep essential facts out of it. */
export function Tooltip({
  content,
  side = 'top',
  open: openProp,
  defaultOpen = false,
  onOpenChange,
  children,
}: TooltipProps): ReactElement {
  const [open, setOpen] = useControllableState({
    prop: openProp,
    defaultProp: defaultOpen,
    onChange: onOpenChange,
    caller: 'Tooltip',
  });
  const hasContent = Boolean(content);
  useEffect(() => {
    if (open && !hasContent) setOpen(false);
  }, [open, hasContent, setOpen]);

  // A natively disabled button gets no focus, hover or tap. This one gets all three and does nothing.
  const trigger =
    hasContent && children.props.disabled
      ? cloneElement(children, {
          disabled: false,
          'aria-disabled': true,
          onClick: (event) => {
            event.preventDefault();
            setOpen(true);
          },
        })
      : children;

  return (
    <Primitive.Provider delayDuration={250}>
      <Primitive.Root
        open={open && hasContent}
        onOpenChange={(next) => setOpen(next && hasContent)}
      >
        <Primitive.Trigger asChild>{trigger}</Primitive.Trigger>
        {/* No portal: it is fixed in place anyway, and so stays in the landmark of its trigger. */}
        <Primitive.Content
          data-slot="tooltip"
          side={side}
          sideOffset={6}
          collisionPadding={8}
          className="ui:z-50 ui:max-w-64 ui:text-start ui:whitespace-normal ui:animate-fade ui:rounded-sm ui:bg-text ui:px-2.5 ui:py-1.5 ui:text-xs ui:font-medium ui:wrap-anywhere ui:text-raised ui:shadow-overlay"
        >
          {textInSpans(content)}
        </Primitive.Content>
      </Primitive.Root>
    </Primitive.Provider>
  );
}
