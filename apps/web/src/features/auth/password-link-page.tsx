import { Skeleton, TextField } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useLocation } from 'react-router-dom';
import { t as accountText } from '../../account/messages.ts';
import { NewPasswordFields } from '../../account/new-password-fields.tsx';
import { submitShown } from '../../account/shown-values.ts';
import { hasCode, serverMessageOr } from '../../api/api-error.ts';
import { showFieldErrors } from '../../api/field-errors.ts';
import { LoadFailure } from '../../api/load-failure.tsx';
import {
  setPasswordByLink,
  usePasswordLink,
  type PasswordLink,
} from '../../api/resources/sign-in.ts';
import { useSite } from '../../api/resources/site.ts';
import { paths } from '../../paths.ts';
import { endSession, storedSession } from '../../session/session-store.ts';
import { LinkButton } from '../../site/links.tsx';
import { AuthFrame, AuthPage } from './auth-page.tsx';
import { awaitCode } from './awaited-code.ts';
import { ChangedDialog } from './changed-dialog.tsx';
import { t } from './messages.ts';
import { TermsNote } from './terms-note.tsx';
import { keepAddress } from './typed-forms.ts';
import { useAlreadyConfirmed } from './use-already-confirmed.ts';

interface LinkFormProps extends PasswordLink {
  link: string;
  onExpired: () => void;
}

function LinkForm({ link, email, is_first, onExpired }: LinkFormProps): ReactElement {
  const form = useForm({ defaultValues: { new_password: '', confirm: '' } });
  const [changed, setChanged] = useState(false);
  const wasConfirmed = useAlreadyConfirmed();
  const { site } = useSite();

  const save = submitShown(form, async ({ new_password }) => {
    try {
      const terms_version = is_first ? site?.terms_version : undefined;
      await setPasswordByLink({ link, new_password, terms_version });
      if (storedSession()?.user.email === email) endSession();
      awaitCode(null);
      keepAddress(email);
      setChanged(true);
    } catch (error) {
      if (wasConfirmed(error, email) || showFieldErrors(form, error)) return;
      if (hasCode(error, 'link_expired')) onExpired();
      form.setError('root', { message: serverMessageOr(error, t('resetFailed')) });
    }
  });

  return (
    <AuthPage
      title={t(is_first ? 'firstTitle' : 'resetTitle')}
      description={t(is_first ? 'firstLead' : 'linkLead')}
      state={form.formState}
      submitLabel={t('submit')}
      onSubmit={save}
      overlay={<ChangedDialog open={changed} isFirst={is_first} />}
    >
      {/* Tells a password manager whose password this is. */}
      <TextField label={accountText('email')} readOnly autoComplete="username" value={email} />
      <NewPasswordFields form={form} required={t('newPasswordRequired')} />
      {is_first && <TermsNote />}
    </AuthPage>
  );
}

/** Where a reset mail's or an invitation's link leads. It opens for someone who is signed in, too. */
export default function PasswordLinkPage(): ReactElement {
  const link = useLocation().hash.slice(1);
  const read = usePasswordLink(link);
  const { data, error } = read;

  if (!link || (error && !error.retryable)) {
    const isUsed = error?.code === 'already_confirmed';
    return (
      <AuthFrame title={t('deadLinkTitle')} description={t(isUsed ? 'usedLink' : 'deadLink')}>
        <div className="flex flex-col gap-2">
          {isUsed && <LinkButton to={paths.signIn}>{t('signIn')}</LinkButton>}
          <LinkButton to={paths.forgotPassword} variant={isUsed ? 'secondary' : 'primary'}>
            {t('askAgain')}
          </LinkButton>
        </div>
      </AuthFrame>
    );
  }
  if (data)
    return <LinkForm key={link} link={link} {...data} onExpired={() => void read.mutate()} />;
  return (
    <AuthFrame title={t('resetTitle')}>
      {error ? (
        <LoadFailure title={t('linkUnchecked')} read={read} />
      ) : (
        <Skeleton className="h-64" />
      )}
    </AuthFrame>
  );
}
