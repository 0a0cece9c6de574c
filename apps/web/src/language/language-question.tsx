import { ConfirmDialog } from '@app/ui';
import type { ReactElement } from 'react';
import { t } from './messages.ts';

interface LanguageQuestionProps {
  onConfirm: () => void;
  onCancel: () => void;
}

export default function LanguageQuestion({
  onConfirm,
  onCancel,
}: LanguageQuestionProps): ReactElement {
  return (
    <ConfirmDialog
      open
      type="warning"
      title={t('askTitle')}
      description={t('askLead')}
      confirmLabel={t('askConfirm')}
      cancelLabel={t('askCancel')}
      onConfirm={onConfirm}
      onOpenChange={onCancel}
    />
  );
}
