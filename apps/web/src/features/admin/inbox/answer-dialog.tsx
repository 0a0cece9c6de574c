import type { ContactMessage } from '@app/api/contract';
import { TextArea } from '@app/ui';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { answerMessage } from '../../../api/resources/admin-inbox.ts';
import { SaveForm } from '../parts/save-form.tsx';
import { t } from './messages.ts';

interface AnswerDialogProps {
  message: ContactMessage;
  onSent: () => void;
  onClose: () => void;
}

export function AnswerDialog({ message, onSent, onClose }: AnswerDialogProps): ReactElement {
  const form = useForm({ defaultValues: { text: '' } });
  async function send({ text }: { text: string }): Promise<{ message: string }> {
    const reply = await answerMessage(message.id, text);
    onSent();
    return reply;
  }
  return (
    <SaveForm
      form={form}
      onSave={send}
      submitLabel={t('answer.send')}
      dialog={{
        title: t('answer.title', { name: message.name }),
        description: t('answer.description', { email: message.email }),
        onClose,
      }}
    >
      <TextArea
        label={t('answer')}
        rows={6}
        dir="auto"
        error={form.formState.errors.text?.message}
        {...form.register('text')}
      />
      <TextArea label={t('answer.theirs')} rows={3} dir="auto" readOnly value={message.message} />
    </SaveForm>
  );
}
