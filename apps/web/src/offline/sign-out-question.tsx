import { ConfirmDialog } from '@app/ui';
import type { ReactElement } from 'react';
import { t } from './messages.ts';
import { useRecorded } from './use-record.ts';

interface SignOutQuestionProps {
  onConfirm: () => void;
  onCancel: () => void;
}

export function SignOutQuestion({ onConfirm, onCancel }: SignOutQuestionProps): ReactElement {
  const count = useRecorded(({ shelf }) => shelf.queue.length);
  const problem = useRecorded(({ shelf }) => shelf.problem);
  return (
    <ConfirmDialog
      open
      type="warning"
      title={t('signOutTitle')}
      description={t(problem ? 'signOutLoses' : 'signOutHelp', { count })}
      confirmLabel={t('signOut')}
      cancelLabel={t('stay')}
      onConfirm={onConfirm}
      onOpenChange={onCancel}
    />
  );
}
