import type { FactorAsked } from '@app/api/contract';
import { Button, TextField } from '@app/ui';
import { startAuthentication } from '@simplewebauthn/browser';
import { useEffect, useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { CodeField } from '../../account/code-field.tsx';
import { submitShown } from '../../account/shown-values.ts';
import { ApiError, messageOf } from '../../api/api-error.ts';
import { fieldOf, filled } from '../../api/field-errors.ts';
import { signInWithCode, signInWithPasskey, type SignedIn } from '../../api/resources/sign-in.ts';
import { paths } from '../../paths.ts';
import { linkTo } from '../../site/links.tsx';
import { AuthPage } from './auth-page.tsx';
import { t } from './messages.ts';
import { useEnter } from './use-enter.tsx';

type Way = 'passkey' | 'authenticator' | 'recovery';

interface SecondStepProps {
  asked: FactorAsked;
  /** Goes back to the password, with the reason if the server gave one. */
  onStartOver: (reason?: string) => void;
}

interface WayProps extends SecondStepProps {
  way: Way;
  others: ReactElement;
}

function OneWay({ asked, way, others, onStartOver }: WayProps): ReactElement {
  const { ticket, passkey_options: optionsJSON } = asked;
  const form = useForm({ defaultValues: { otp: '' } });
  const [enter, picker] = useEnter();
  const { setFocus } = form;
  useEffect(() => setFocus('otp'), [setFocus]);

  async function prove(code: string): Promise<SignedIn> {
    if (way !== 'passkey' || !optionsJSON) return signInWithCode({ ticket, code });
    return signInWithPasskey({ ticket, credential: await startAuthentication({ optionsJSON }) });
  }

  const submit = submitShown(form, async ({ otp }) => {
    try {
      await enter(await prove(otp));
    } catch (error) {
      if (error instanceof ApiError && error.code === 'link_expired') onStartOver(error.message);
      else if (way !== 'passkey') {
        form.setError('otp', { message: messageOf(error) }, { shouldFocus: true });
      } else {
        // The browser does not say whether it was cancelled or found no passkey.
        const message = error instanceof ApiError ? error.message : t('passkeyUnused');
        form.setError('root', { message });
      }
    }
  });

  return (
    <AuthPage
      title={t('secondTitle')}
      description={t('secondLead', { way })}
      back={{ label: t('backHome'), href: paths.home }}
      state={form.formState}
      submitLabel={t(way === 'passkey' ? 'usePasskey' : 'verify')}
      onSubmit={submit}
      after={others}
      footer={way === 'recovery' && t.rich('lostAll', linkTo(paths.contact))}
      overlay={picker}
    >
      {way === 'authenticator' && <CodeField form={form} label={t('authenticatorCode')} />}
      {way === 'recovery' && (
        <TextField
          label={t('recoveryCode')}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          {...fieldOf(form, 'otp', filled(t('recoveryRequired')))}
        />
      )}
    </AuthPage>
  );
}

/** What follows a right password, for an account that has a second factor. */
export function SecondStep(props: SecondStepProps): ReactElement {
  const { passkey_options, has_authenticator } = props.asked;
  const ways: Way[] = ['recovery'];
  if (has_authenticator) ways.unshift('authenticator');
  if (passkey_options) ways.unshift('passkey');
  const [way, setWay] = useState(ways[0] ?? 'recovery');

  const others = (
    <div className="flex flex-col gap-2">
      {ways
        .filter((other) => other !== way)
        .map((other) => (
          <Button key={other} variant="secondary" onClick={() => setWay(other)}>
            {t('otherWay', { way: other })}
          </Button>
        ))}
      <Button variant="ghost" onClick={() => props.onStartOver()}>
        {t('backToSignIn')}
      </Button>
    </div>
  );
  return <OneWay key={way} way={way} others={others} {...props} />;
}
