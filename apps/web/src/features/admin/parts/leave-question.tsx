import { ConfirmDialog } from '@app/ui';
import type { ReactElement } from 'react';
import { t } from '../messages.ts';

interface LeaveQuestionProps {
  open: boolean;
  onStay: () => void;
  onLeave: () => void;
}

export function LeaveQuestion({ open, onStay, onLeave }: LeaveQuestionProps): ReactElement {
  return (
    <ConfirmDialog
      open={open}
      onOpenChange={onStay}
      type="warning"
      title={t('unsaved')}
      description={t('unsaved.description')}
      confirmLabel={t('unsaved.leave')}
      confirmVariant="danger"
      cancelLabel={t('unsaved.stay')}
      onConfirm={onLeave}
    />
  );
}
