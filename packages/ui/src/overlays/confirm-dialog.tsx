import * as Primitive from '@radix-ui/react-dialog';
import { cx } from 'class-variance-authority';
import type { ReactElement, ReactNode } from 'react';
import { Button, type ButtonProps } from '../actions/button.tsx';
import { statusLook, type Status } from '../feedback/status.ts';
import { t } from '../messages.ts';
import { ownText } from '../text/own-text.tsx';
import { Modal } from './modal.tsx';

export interface ConfirmDialogProps {
  /** Whether it is shown. */
  open: boolean;
  /** Called with `false` on Cancel, Escape and a click outside, but not on confirming. */
  onOpenChange: (open: boolean) => void;
  /** Chooses the icon and its colour. */
  type?: Status;
  /** The question or the news. */
  title: string;
  /** What happens next, or what will be lost. */
  description: ReactNode;
  /** Names the action, such as "Reset Day". */
  confirmLabel?: string;
  /** Use `danger` when the action cannot be undone. */
  confirmVariant?: ButtonProps['variant'];
  /** Does the work. The caller closes the dialog when it is done. */
  onConfirm: () => void;
  /** Adds a cancel button, which then has the focus first. */
  cancelLabel?: string;
  /** While true the confirm button spins and the dialog cannot be dismissed. */
  busy?: boolean;
}

/** Asks before an action, or reports an outcome that needs an answer. */
export function ConfirmDialog({
  open,
  onOpenChange,
  type = 'info',
  title,
  description,
  confirmLabel = t('confirm'),
  confirmVariant = 'primary',
  onConfirm,
  cancelLabel,
  busy = false,
}: ConfirmDialogProps): ReactElement {
  const { Icon, text, tint } = statusLook[type];
  return (
    <Primitive.Root
      open={open}
      onOpenChange={(next) => {
        if (!busy) onOpenChange(next);
      }}
    >
      {open && (
        <Modal role="alertdialog" className="ui:max-w-md ui:text-center">
          <div
            className={cx(
              'ui:mx-auto ui:mt-1 ui:mb-4 ui:grid ui:size-12 ui:place-items-center ui:rounded-full ui:border',
              text,
              tint,
            )}
          >
            <Icon className="ui:size-6" />
          </div>
          <Primitive.Title className="ui:text-lg ui:font-semibold ui:wrap-anywhere">
            {title}
          </Primitive.Title>
          <Primitive.Description asChild>
            <div className="ui:mt-1.5 ui:text-pretty ui:wrap-anywhere ui:text-muted">
              {ownText(description)}
            </div>
          </Primitive.Description>
          <div className="ui:mt-6 ui:flex ui:flex-col-reverse ui:gap-2 ui:sm:flex-row ui:sm:*:flex-1">
            {cancelLabel && (
              <Primitive.Close asChild>
                <Button variant="secondary" disabled={busy}>
                  {cancelLabel}
                </Button>
              </Primitive.Close>
            )}
            <Button variant={confirmVariant} loading={busy} onClick={() => onConfirm()}>
              {confirmLabel}
            </Button>
          </div>
        </Modal>
      )}
    </Primitive.Root>
  );
}
