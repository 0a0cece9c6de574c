import { ConfirmDialog } from '@app/ui';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { paths } from '../../paths.ts';
import { t } from './messages.ts';

/** Leads to Sign in, once a password has been set. */
export function ChangedDialog({
  open,
  isFirst,
}: {
  open: boolean;
  isFirst?: boolean;
}): ReactElement {
  const navigate = useNavigate();
  const goSignIn = (): void => void navigate(paths.signIn, { replace: true });
  return (
    <ConfirmDialog
      open={open}
      onOpenChange={goSignIn}
      onConfirm={goSignIn}
      type="success"
      title={t(isFirst ? 'setTitle' : 'changedTitle')}
      description={t(isFirst ? 'setText' : 'changedText')}
      confirmLabel={t('signIn')}
    />
  );
}
