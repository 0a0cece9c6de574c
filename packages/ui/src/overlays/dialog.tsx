import * as Primitive from '@radix-ui/react-dialog';
import { cva, cx } from 'class-variance-authority';
import { X } from 'lucide-react';
import { useState, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { Button, type ButtonProps } from '../actions/button.tsx';
import { Modal } from './modal.tsx';

const panel = cva('', {
  variants: {
    size: { sm: 'ui:max-w-sm', md: 'ui:max-w-lg', lg: 'ui:max-w-4xl', xl: 'ui:max-w-6xl' },
  },
});

export interface DialogProps {
  /** The heading, which also names the dialog. */
  title: ReactNode;
  /** A sentence under the heading, read out on opening. */
  description?: ReactNode;
  /** Whether it is open, when the caller holds that state. */
  open?: boolean;
  /** Whether it starts open, when it holds its own state. */
  defaultOpen?: boolean;
  /** Called on the trigger, Escape, a click outside and any close button. */
  onOpenChange?: (open: boolean) => void;
  /** A button that opens it. With or without one, focus goes back to where it was. */
  trigger?: ReactElement;
  /** 384, 512, 896 or 1152 px at most. `lg` suits a video or a table, `xl` four plan cards. */
  size?: 'sm' | 'md' | 'lg' | 'xl';
  className?: string;
  /** Mounted only while open, so a form inside starts afresh each time. */
  children?: ReactNode;
}

/** Starts in the first field. With none, starts at the top rather than on some button far down. */
function focusFirstField(event: Event): void {
  const dialog = event.currentTarget;
  if (!(dialog instanceof HTMLElement)) return;
  event.preventDefault();
  const field = dialog.querySelector<HTMLElement>(
    ':is(input, textarea, [role=combobox]):enabled:not([readonly], [type=hidden])',
  );
  (field ?? dialog).focus({ preventScroll: !field });
}

/** A short task over the page, which is locked behind it. For a yes or no, use `ConfirmDialog`. */
export function Dialog({
  title,
  description,
  open,
  defaultOpen = false,
  onOpenChange,
  trigger,
  size = 'md',
  className,
  children,
}: DialogProps): ReactElement {
  const [ownOpen, setOwnOpen] = useState(defaultOpen);
  const isOpen = open ?? ownOpen;
  return (
    <Primitive.Root
      open={isOpen}
      onOpenChange={(next) => {
        setOwnOpen(next);
        onOpenChange?.(next);
      }}
    >
      {trigger && <Primitive.Trigger asChild>{trigger}</Primitive.Trigger>}
      {isOpen && (
        <Modal className={panel({ size, className })} onOpenAutoFocus={focusFirstField}>
          <div className="ui:mb-5 ui:flex ui:flex-col ui:gap-1 ui:pr-10 ui:wrap-anywhere">
            <Primitive.Title className="ui:text-lg ui:font-semibold">{title}</Primitive.Title>
            {description && (
              <Primitive.Description className="ui:text-muted">{description}</Primitive.Description>
            )}
          </div>
          {children}
          <div className="ui:absolute ui:top-3 ui:right-3 ui:sm:top-4 ui:sm:right-4 ui:md:top-5">
            <DialogClose variant="ghost" size="icon-sm" aria-label="Close dialog">
              <X />
            </DialogClose>
          </div>
        </Modal>
      )}
    </Primitive.Root>
  );
}

/** The row of buttons that ends a dialog or the form in it. Put the main action last. */
export function DialogFooter({ className, ...props }: ComponentProps<'div'>): ReactElement {
  return (
    <div
      data-slot="dialog-footer"
      {...props}
      className={cx(
        'ui:mt-6 ui:flex ui:flex-col-reverse ui:gap-2 ui:sm:flex-row ui:sm:justify-end',
        className,
      )}
    />
  );
}

/** A button, secondary by default, that closes the dialog it is in. */
export function DialogClose(props: ButtonProps): ReactElement {
  return (
    <Primitive.Close asChild>
      <Button variant="secondary" {...props} />
    </Primitive.Close>
  );
}
