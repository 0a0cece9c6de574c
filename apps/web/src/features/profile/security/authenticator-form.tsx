import { FormFrame, QrCode, SecretList, TextLink } from '@app/ui';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { CodeField } from '../../../account/code-field.tsx';
import { submitShown } from '../../../account/shown-values.ts';
import { hasCode, messageOf } from '../../../api/api-error.ts';
import {
  confirmAuthenticator,
  type AuthenticatorKey,
  type Secured,
} from '../../../api/resources/security.ts';
import { t } from './messages.ts';

interface AuthenticatorFormProps extends AuthenticatorKey {
  onDone: (reply: Secured) => void;
}

export function AuthenticatorForm(props: AuthenticatorFormProps): ReactElement {
  const { ticket, secret, uri, onDone } = props;
  const form = useForm({ defaultValues: { otp: '' } });
  const { errors, isSubmitting } = form.formState;

  const confirm = submitShown(form, async ({ otp }) => {
    try {
      onDone(await confirmAuthenticator(ticket, otp));
    } catch (error) {
      const isWrong = hasCode(error, 'otp_invalid');
      form.setError(
        isWrong ? 'otp' : 'root',
        { message: messageOf(error) },
        { shouldFocus: isWrong },
      );
    }
  });

  return (
    <FormFrame
      inDialog
      submitLabel={t('turnOn')}
      busy={isSubmitting}
      error={errors.root?.message}
      onSubmit={confirm}
    >
      <div className="grid items-center gap-4 sm:grid-cols-[auto_1fr]">
        <QrCode value={uri} label={t('qrCode')} className="justify-self-center" />
        <div className="flex min-w-0 flex-col gap-1">
          <SecretList label={t('key')} secrets={[secret.replace(/.{4}(?!$)/g, '$& ')]} />
          <TextLink standalone href={uri} className="self-center">
            {t('openApp')}
          </TextLink>
        </div>
      </div>
      <CodeField form={form} label={t('code')} />
    </FormFrame>
  );
}
