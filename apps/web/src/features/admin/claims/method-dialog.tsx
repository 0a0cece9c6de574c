import type { PaymentMethod } from '@app/api/contract';
import { TextArea, TextField } from '@app/ui';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { fieldOf } from '../../../api/field-errors.ts';
import type { MethodList } from '../../../api/resources/admin-payment-methods.ts';
import { SaveForm } from '../parts/save-form.tsx';
import { t } from './messages.ts';

interface MethodDialogProps {
  /** Left out for a new one. */
  method?: PaymentMethod;
  onSave: MethodList['save'];
  onClose: () => void;
}

export function MethodDialog({ method, onSave, onClose }: MethodDialogProps): ReactElement {
  const { id, name = '', instructions = '', address = '' } = method ?? {};
  const form = useForm({ defaultValues: { name, instructions, address } });
  return (
    <SaveForm
      form={form}
      submitLabel={id ? undefined : t('add')}
      dialog={{ title: t(id ? 'edit' : 'add'), onClose }}
      onSave={(details) => onSave(details, id)}
    >
      <TextField label={t('name')} hint={t('name.hint')} {...fieldOf(form, 'name')} />
      <TextArea
        label={t('instructions')}
        hint={t('instructions.hint')}
        rows={3}
        {...fieldOf(form, 'instructions')}
      />
      <TextArea
        label={t('address')}
        hint={t('address.hint')}
        rows={2}
        autoCapitalize="none"
        spellCheck={false}
        {...fieldOf(form, 'address')}
      />
    </SaveForm>
  );
}
