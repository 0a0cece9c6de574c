import * as Primitive from '@radix-ui/react-dialog';
import { useControllableState } from '@radix-ui/react-use-controllable-state';
import { cva, cx } from 'class-variance-authority';
import { X } from 'lucide-react';
import { createContext, use, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { Button, type ButtonProps } from '../actions/button.tsx';
import { t } from '../messages.ts';
import { ownText, textInSpans } from '../text/own-text.tsx';
import { Modal } from './modal.tsx';

const panel = cva('', {
  variants: {
    size: { sm: 'ui:max-w-sm', md: 'ui:max-w-lg', lg: 'ui:max-w-4xl', xl: 'ui:max-w-6xl' },
  },
});

const CENTRED = {
  header: 'ui:mb-5 ui:gap-1 ui:pe-10',
  title: 'ui:text-lg',
  close: 'ui:end-3 ui:top-3 ui:sm:end-4 ui:sm:top-4 ui:md:top-5',
  footer: 'ui:mt-6 ui:flex-col-reverse',
};

const SHEET = {
  header: 'ui:shrink-0 ui:border-b ui:py-3 ui:ps-4 ui:pe-14 ui:sm:py-4 ui:sm:ps-6',
  title: 'ui:text-base ui:sm:text-lg',
  close: 'ui:end-1 ui:top-0.5 ui:sm:end-4 ui:sm:top-2 ui:md:top-3.5',
  // The scroll padding keeps a focused field clear of the footer, whose own buttons undo it.
  body: 'ui:relative ui:min-h-0 ui:scroll-pb-20 ui:overflow-y-auto ui:overscroll-contain ui:px-4 ui:pt-3 ui:pb-4 ui:sm:pt-4 ui:has-data-[slot=dialog-footer]:pb-0 ui:sm:px-6',
  footer:
    'ui:sticky ui:bottom-0 ui:z-10 ui:-mx-4 ui:mt-4 ui:flex-wrap ui:border-t ui:bg-raised ui:px-4 ui:py-2 ui:*:-scroll-mb-20 ui:max-sm:*:flex-auto ui:sm:-mx-6 ui:sm:px-6 ui:sm:py-4',
};

const InSheet = /* @__PURE__ */ createContext(false);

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
  /**
   * Rises from the foot of a phone's screen, and is centred on a wider one. The title and the
   * `DialogFooter` stay in view while the rest scrolls.
   */
  sheet?: boolean;
  className?: string;
  /** Mounted only while open, so a form inside starts afresh each time. */
  children?: ReactNode;
}

/** Starts in the first field. With none, starts at the top rather than on some button far down. */
function focusFirstField(event: Event, sheet: boolean): void {
  const dialog = event.currentTarget;
  if (!(dialog instanceof HTMLElement)) return;
  event.preventDefault();
  // A keyboard that nobody asked for would hide most of a sheet.
  const waits = sheet && matchMedia('(pointer: coarse)').matches;
  const field = waits
    ? null
    : dialog.querySelector<HTMLElement>(
        ':is(input, textarea, [role=combobox]):enabled:not([readonly], [type=hidden], [type=radio]:not(:checked))',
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
  sheet = false,
  className,
  children,
}: DialogProps): ReactElement {
  const [isOpen, setOpen] = useControllableState({
    prop: open,
    defaultProp: defaultOpen,
    onChange: onOpenChange,
    caller: 'Dialog',
  });
  const look = sheet ? SHEET : CENTRED;
  const about = description && (
    <Primitive.Description className={cx('ui:wrap-anywhere ui:text-muted', sheet && 'ui:mb-3')}>
      {ownText(description)}
    </Primitive.Description>
  );
  return (
    <Primitive.Root open={isOpen} onOpenChange={setOpen}>
      {trigger && <Primitive.Trigger asChild>{trigger}</Primitive.Trigger>}
      {isOpen && (
        <Modal
          sheet={sheet}
          className={panel({ size, className })}
          onOpenAutoFocus={(event) => focusFirstField(event, sheet)}
        >
          <div className={cx('ui:flex ui:flex-col ui:wrap-anywhere', look.header)}>
            <Primitive.Title className={cx('ui:font-semibold', look.title)}>
              {ownText(title)}
            </Primitive.Title>
            {!sheet && about}
          </div>
          <InSheet value={sheet}>
            {sheet ? (
              <div className={SHEET.body}>
                {about}
                {textInSpans(children)}
              </div>
            ) : (
              textInSpans(children)
            )}
          </InSheet>
          <div className={cx('ui:absolute', look.close)}>
            <DialogClose variant="ghost" size="icon-sm" aria-label={t('closeDialog')}>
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
        'ui:flex ui:gap-2 ui:sm:flex-row ui:sm:justify-end',
        use(InSheet) ? SHEET.footer : CENTRED.footer,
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
