import type { UnsentMail } from '@app/api/contract';
import { Button, ConfirmDialog, toast } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { dropMail, retryMail } from '../../../api/resources/admin-mail.ts';
import { useAction } from '../../../api/use-action.ts';
import { useRowAction } from '../parts/use-row-action.ts';
import { t } from './messages.ts';

interface MailActionsProps {
  mail: UnsentMail;
  onChanged: () => Promise<unknown>;
}

export function MailActions({ mail, onChanged }: MailActionsProps): ReactElement {
  const { id, to, can_retry } = mail;
  const [isAsking, setIsAsking] = useState(false);
  const [retry, isRetrying] = useRowAction(() => retryMail(id), onChanged);
  const [drop, isDropping] = useAction(async () => {
    toast.success((await dropMail(id)).message);
    await onChanged();
  });
  return (
    <div className="flex justify-end gap-2">
      {can_retry && (
        <Button
          variant="secondary"
          size="sm"
          aria-label={t('retry.for', { to })}
          loading={isRetrying}
          onClick={retry}
        >
          {t('retry')}
        </Button>
      )}
      <Button
        variant="secondary"
        size="sm"
        aria-label={t('drop.for', { to })}
        onClick={() => setIsAsking(true)}
      >
        {t('drop')}
      </Button>
      <ConfirmDialog
        open={isAsking}
        onOpenChange={setIsAsking}
        type="warning"
        title={t('drop.title')}
        description={t('drop.description', { to })}
        confirmLabel={t('drop')}
        confirmVariant="danger"
        cancelLabel={t('cancel')}
        busy={isDropping}
        onConfirm={drop}
      />
    </div>
  );
}
