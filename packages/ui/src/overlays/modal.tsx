import * as Primitive from '@radix-ui/react-dialog';
import { cx } from 'class-variance-authority';
import { useState, type ComponentProps, type ReactElement } from 'react';

/** The element to go back to. A menu item is gone by then, so its menu's button stands in. */
function findOpener(): HTMLElement | null {
  const focused = globalThis.document?.activeElement;
  if (!focused || focused === document.body || !(focused instanceof HTMLElement)) return null;
  const menuButtonId = focused.closest('[role=menu]')?.getAttribute('aria-labelledby');
  return menuButtonId ? document.getElementById(menuButtonId) : focused;
}

/**
 * The scrim and panel of every centred dialog. Render it only while open: it notes where the focus
 * was as it mounts, because Radix returns focus only to a trigger of its own.
 */
export function Modal({
  className,
  ...props
}: ComponentProps<typeof Primitive.Content>): ReactElement {
  const [opener] = useState(findOpener);
  return (
    <Primitive.Portal>
      <Primitive.Overlay className="ui:fixed ui:inset-0 ui:z-50 ui:flex ui:animate-fade ui:overflow-y-auto ui:bg-scrim ui:p-3 ui:sm:p-6">
        <Primitive.Content
          data-slot="dialog"
          {...props}
          className={cx(
            'ui:relative ui:m-auto ui:w-full ui:min-w-0 ui:animate-rise ui:rounded-xl ui:border ui:bg-raised ui:p-5 ui:text-sm ui:text-text ui:shadow-overlay ui:outline-none ui:sm:p-6',
            className,
          )}
          onCloseAutoFocus={(event) => {
            if (!opener?.isConnected) return;
            event.preventDefault();
            opener.focus();
          }}
          onInteractOutside={(event) => {
            const { target } = event;
            if (target instanceof Element && target.closest('[data-sonner-toaster]'))
              event.preventDefault();
          }}
        />
      </Primitive.Overlay>
    </Primitive.Portal>
  );
}
