import { Button, Card, TextArea, TextField, toast } from '@app/ui';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { emailRule } from '../../account/account-rules.ts';
import { submitShown } from '../../account/shown-values.ts';
import { serverMessageOr } from '../../api/api-error.ts';
import { fieldOf, filled, showFieldErrors } from '../../api/field-errors.ts';
import { sendEnquiry, type Enquiry } from '../../api/resources/contact.ts';
import { t } from './messages.ts';

export function ContactForm({ className }: { className: string }): ReactElement {
  const form = useForm<Enquiry>({ defaultValues: { name: '', email: '', message: '' } });
  const { isSubmitting } = form.formState;

  async function send(enquiry: Enquiry): Promise<void> {
    const id = toast.loading(t('sending'));
    try {
      toast.success((await sendEnquiry(enquiry)) || t('sent'), { id });
      form.reset();
    } catch (error) {
      showFieldErrors(form, error);
      toast.error(serverMessageOr(error, t('sendFailed')), { id });
    }
  }

  // Read-only while sending, because success clears whatever the fields then hold.
  return (
    <Card title={t('formTitle')} description={t('formLead')} className={className}>
      <form noValidate className="grid gap-4 sm:grid-cols-2" onSubmit={submitShown(form, send)}>
        <TextField
          label={t('name')}
          autoComplete="name"
          readOnly={isSubmitting}
          {...fieldOf(form, 'name', filled(t('nameRequired')))}
        />
        <TextField
          label={t('email')}
          type="email"
          autoComplete="email"
          readOnly={isSubmitting}
          {...fieldOf(form, 'email', emailRule)}
        />
        <TextArea
          label={t('message')}
          rows={5}
          className="sm:col-span-2"
          readOnly={isSubmitting}
          {...fieldOf(form, 'message', filled(t('messageRequired')))}
        />
        <Button type="submit" loading={isSubmitting} className="sm:justify-self-start">
          {t('send')}
        </Button>
      </form>
    </Card>
  );
}
