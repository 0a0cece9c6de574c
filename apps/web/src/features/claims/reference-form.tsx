import { FormFrame, TextField } from '@app/ui';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { ApiError, serverMessageOr } from '../../api/api-error.ts';
import { fieldOf, filled, showFieldErrors } from '../../api/field-errors.ts';
import { sendClaim } from '../../api/resources/claims.ts';
import { t } from './messages.ts';

interface ReferenceFormProps {
  terms: { plan_id: string; method_id: string; quote_id: string };
  onQuoteGone: () => void;
  /** Gets the claim's id. A try with no id may have arrived all the same. */
  onTried: (id?: string) => Promise<void>;
}

export function ReferenceForm({ terms, onQuoteGone, onTried }: ReferenceFormProps): ReactElement {
  const form = useForm({ defaultValues: { reference: '' } });
  const { errors, isSubmitting } = form.formState;

  async function send({ reference }: { reference: string }): Promise<void> {
    try {
      await onTried((await sendClaim({ ...terms, reference })).data.id);
    } catch (error) {
      if (!showFieldErrors(form, error)) {
        form.setError('root', { message: serverMessageOr(error, t('unconfirmed')) });
      }
      if (error instanceof ApiError && error.fields.quote_id) onQuoteGone();
      void onTried();
    }
  }

  return (
    <FormFrame
      submitLabel={t('send')}
      busy={isSubmitting}
      error={errors.root?.message}
      onSubmit={(event) => void form.handleSubmit(send)(event)}
    >
      <TextField
        label={t('reference')}
        hint={t('reference.hint')}
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        {...fieldOf(form, 'reference', filled(t('reference.required')))}
      />
    </FormFrame>
  );
}
