import { Alert, Button, DialogClose, DialogFooter, toast, type ButtonProps } from '@app/ui';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { useFormState, type FieldValues, type UseFormReturn } from 'react-hook-form';
import { serverMessageOr } from '../../../api/api-error.ts';
import { showFieldErrors } from '../../../api/field-errors.ts';

interface SaveFormProps<Values extends FieldValues> {
  form: UseFormReturn<Values>;
  /** Makes the call, and returns its reply. The server does the checking. */
  onSave: (values: Values) => Promise<{ message: string }>;
  /** Given in a dialog, which it closes after a save. */
  onDone?: () => void;
  action?: string;
  variant?: ButtonProps['variant'];
  children: ReactNode;
}

/** A form that keeps what was typed when saving fails, and says why beside the field or the button. */
export function SaveForm<Values extends FieldValues>({
  form,
  onSave,
  onDone,
  action = 'Save Changes',
  variant,
  children,
}: SaveFormProps<Values>): ReactElement {
  const { errors, isSubmitting } = useFormState({ control: form.control });
  const element = useRef<HTMLFormElement>(null);

  async function save(values: Values): Promise<void> {
    try {
      toast.success((await onSave(values)).message);
      onDone?.();
    } catch (error) {
      const message = serverMessageOr(error, 'The server did not confirm this. Please try again.');
      // Its dialog may have been closed while the call was under way.
      if (!element.current) toast.error(message);
      else if (!showFieldErrors(form, error)) form.setError('root', { message });
    }
  }

  const submit = (
    <Button type="submit" variant={variant} loading={isSubmitting}>
      {action}
    </Button>
  );
  return (
    <form
      ref={element}
      noValidate
      autoComplete="off"
      onSubmit={(event) => void form.handleSubmit(save)(event)}
    >
      <div className="flex flex-col gap-4">
        {children}
        {errors.root && <Alert type="error">{errors.root.message}</Alert>}
      </div>
      {onDone ? (
        <DialogFooter>
          <DialogClose>Cancel</DialogClose>
          {submit}
        </DialogFooter>
      ) : (
        <div className="mt-4 grid sm:justify-end">{submit}</div>
      )}
    </form>
  );
}
