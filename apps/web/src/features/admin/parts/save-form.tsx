import { Dialog, FormFrame, toast, type DialogProps, type FormFrameProps } from '@app/ui';
import { useRef, useState, type ReactElement } from 'react';
import { useFormState, type FieldValues, type UseFormReturn } from 'react-hook-form';
import { serverMessageOr } from '../../../api/api-error.ts';
import { showFieldErrors } from '../../../api/field-errors.ts';
import { t } from '../messages.ts';
import { LeaveGuard } from './leave-guard.tsx';
import { LeaveQuestion } from './leave-question.tsx';

interface SaveFormProps<Values extends FieldValues> extends Pick<
  FormFrameProps,
  'submitLabel' | 'submitVariant' | 'children'
> {
  form: UseFormReturn<Values>;
  /** Makes the call, and returns its reply. The server does the checking. */
  onSave: (values: Values) => Promise<{ message: string }>;
  /** Puts the form in a dialog, which a save closes. */
  dialog?: { title: string; description?: string; onClose: () => void } & Pick<
    DialogProps,
    'size' | 'sheet'
  >;
}

/**
 * A form that keeps what was typed when saving fails, and says why beside the field or the button.
 * It asks before its edits are left behind, so one that stays on screen must be reset once saved.
 */
export function SaveForm<Values extends FieldValues>({
  form,
  onSave,
  dialog,
  ...frame
}: SaveFormProps<Values>): ReactElement {
  const { errors, isDirty, isSubmitting } = useFormState({ control: form.control });
  const element = useRef<HTMLFormElement>(null);
  const lastClick = useRef<Event>(null);
  const [isAsking, setIsAsking] = useState(false);

  async function save(values: Values): Promise<void> {
    try {
      toast.success((await onSave(values)).message);
      dialog?.onClose();
    } catch (error) {
      const message = serverMessageOr(error, t('unconfirmed'));
      // Its dialog may have been closed while the call was under way.
      if (!element.current) toast.error(message);
      else if (!showFieldErrors(form, error)) form.setError('root', { message });
    }
  }

  const fields = (
    <>
      <LeaveGuard when={isDirty} />
      <FormFrame
        {...frame}
        ref={element}
        autoComplete="off"
        inDialog={Boolean(dialog)}
        busy={isSubmitting}
        error={errors.root?.message}
        onClickCapture={({ nativeEvent }) => {
          lastClick.current = nativeEvent;
        }}
        onSubmit={(event) => void form.handleSubmit(save)(event)}
      />
    </>
  );
  if (!dialog) return fields;

  const { onClose, ...look } = dialog;
  /** The form's own Cancel means it. Escape, the cross or a tap outside may be a slip. */
  const dismiss = (): void => {
    const isCancel = (lastClick.current?.eventPhase ?? Event.NONE) !== Event.NONE;
    if (isDirty && !isSubmitting && !isCancel) setIsAsking(true);
    else onClose();
  };
  return (
    <Dialog open onOpenChange={dismiss} {...look}>
      {fields}
      <LeaveQuestion open={isAsking} onStay={() => setIsAsking(false)} onLeave={onClose} />
    </Dialog>
  );
}
