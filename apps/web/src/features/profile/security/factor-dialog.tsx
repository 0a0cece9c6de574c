import { Button, Dialog, DialogFooter, SecretList, toast } from '@app/ui';
import { useState, type ReactElement } from 'react';
import {
  removeFactor,
  renewRecoveryCodes,
  startAuthenticator,
  type AuthenticatorKey,
  type Factor,
  type Secured,
} from '../../../api/resources/security.ts';
import { AuthenticatorForm } from './authenticator-form.tsx';
import { t } from './messages.ts';
import { PasskeyForm } from './passkey-form.tsx';
import { PasswordStep } from './password-step.tsx';

export type FactorTask =
  | { kind: 'authenticator' | 'passkey' | 'renew' }
  | { kind: 'remove'; factor: Factor; isLast: boolean };

interface FactorDialogProps {
  task: FactorTask;
  onClose: () => void;
}

/** One change to the second factor, from the password to the recovery codes that it may bring. */
export function FactorDialog({ task, onClose }: FactorDialogProps): ReactElement {
  const [key, setKey] = useState<AuthenticatorKey | null>(null);
  const [codes, setCodes] = useState<string[] | null>(null);

  function finish(message: string): void {
    toast.success(message);
    onClose();
  }

  function onDone({ message, data }: Secured): void {
    if (data.recovery_codes.length > 0) setCodes(data.recovery_codes);
    else finish(message);
  }

  function step(): [title: string, lead: string, body: ReactElement] {
    if (codes) {
      return [
        t('codesTitle'),
        t('codesLead'),
        <div key="codes">
          <SecretList label={t('recovery')} secrets={codes} fileName={t('codesFile')} />
          <DialogFooter>
            <Button onClick={onClose}>{t('saved')}</Button>
          </DialogFooter>
        </div>,
      ];
    }
    if (task.kind === 'remove') {
      return [
        t('removeTitle', { kind: task.factor.kind }),
        t(task.isLast ? 'removeLastLead' : 'removeLead'),
        <PasswordStep
          key="remove"
          submitLabel={t('remove')}
          submitVariant="danger"
          onPassword={async (password) => finish(await removeFactor(task.factor.id, password))}
        />,
      ];
    }
    if (task.kind === 'passkey') {
      return [t('passkeyTitle'), t('passkeyLead'), <PasskeyForm key="passkey" onDone={onDone} />];
    }
    if (key) {
      const form = <AuthenticatorForm {...key} onDone={onDone} />;
      return [t('authenticatorTitle'), t('scanLead'), form];
    }
    const isRenewal = task.kind === 'renew';
    const onPassword = async (password: string): Promise<void> =>
      isRenewal
        ? onDone(await renewRecoveryCodes(password))
        : setKey(await startAuthenticator(password));
    return [
      t(isRenewal ? 'renewTitle' : 'authenticatorTitle'),
      t(isRenewal ? 'renewLead' : 'passwordLead'),
      <PasswordStep key="password" submitLabel={t('continue')} onPassword={onPassword} />,
    ];
  }

  const [title, lead, body] = step();
  // A dialog for each step, so that each is announced and starts at its top.
  return (
    <Dialog key={lead} open onOpenChange={onClose} title={title} description={lead}>
      {body}
    </Dialog>
  );
}
