import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Button, type ButtonProps } from '../actions/button.tsx';
import { Alert } from '../feedback/alert.tsx';
import { DialogClose, DialogFooter } from '../overlays/dialog.tsx';
import { t } from './messages.ts';

export interface FormFrameProps extends ComponentProps<'form'> {
  /** Names the action. "Save Changes" by default. */
  submitLabel?: string;
  /** Use `danger` when the action cannot be undone. */
  submitVariant?: ButtonProps['variant'];
  /** While true the button spins, and neither it nor Enter submits again. */
  busy?: boolean;
  /** Why the last try failed, when no one field is to blame. It stands above the button. */
  error?: ReactNode;
  /** For a form in a `Dialog`: adds the Cancel button that closes it. */
  inDialog?: boolean;
  /** Names the button that closes the dialog. "Cancel" by default. */
  cancelLabel?: string;
}

/** Spaces a form's fields and ends them with its button. The browser's own checks are off. */
export function FormFrame({
  submitLabel = t('save'),
  submitVariant,
  busy = false,
  error,
  inDialog = false,
  cancelLabel = t('cancel'),
  children,
  ...props
}: FormFrameProps): ReactElement {
  const submit = (
    <Button type="submit" variant={submitVariant} loading={busy}>
      {submitLabel}
    </Button>
  );
  return (
    <form data-slot="form-frame" noValidate {...props}>
      <div className="ui:flex ui:flex-col ui:gap-4">
        {children}
        {error && <Alert type="error">{error}</Alert>}
      </div>
      {inDialog ? (
        <DialogFooter>
          <DialogClose>{cancelLabel}</DialogClose>
          {submit}
        </DialogFooter>
      ) : (
        <div className="ui:mt-4 ui:grid ui:sm:justify-end">{submit}</div>
      )}
    </form>
  );
}
