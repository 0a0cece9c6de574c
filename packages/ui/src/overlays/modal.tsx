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

interface ModalProps extends ComponentProps<typeof Primitive.Content> {
  sheet?: boolean;
}

// clearance.css sets --toast-room while a toast shows.
const scrim = cx(
  'ui:fixed ui:inset-0 ui:z-50 ui:flex ui:animate-fade ui:overflow-y-auto ui:bg-scrim',
  'ui:pt-[var(--toast-room,0.75rem)] ui:sm:px-6 ui:sm:pt-[var(--toast-room,1.5rem)] ui:sm:pb-6',
);
const sheetPanel = cx(
  'ui:flex ui:max-h-full ui:flex-col ui:overflow-clip',
  'ui:max-sm:mb-0 ui:max-sm:max-w-none ui:max-sm:animate-sheet ui:max-sm:rounded-b-none ui:max-sm:border-x-0 ui:max-sm:border-b-0 ui:max-sm:pb-[env(safe-area-inset-bottom)]',
);

/**
 * The scrim and panel of every dialog. Render it only while open: it notes where the focus
 * was as it mounts, because Radix returns focus only to a trigger of its own.
 */
export function Modal({ sheet = false, className, ...props }: ModalProps): ReactElement {
  const [opener] = useState(findOpener);
  return (
    <Primitive.Portal>
      <Primitive.Overlay
        data-slot="dialog-scrim"
        className={cx(scrim, !sheet && 'ui:px-3 ui:pb-3')}
      >
        <Primitive.Content
          data-slot="dialog"
          {...props}
          className={cx(
            'ui:relative ui:m-auto ui:w-full ui:min-w-0 ui:animate-rise ui:rounded-xl ui:border ui:bg-raised ui:text-sm ui:text-text ui:shadow-overlay ui:outline-none',
            sheet ? sheetPanel : 'ui:p-5 ui:sm:p-6',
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
