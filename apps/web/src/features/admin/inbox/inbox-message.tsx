import type { ContactMessage } from '@app/api/contract';
import { Badge, Button, ReceivedMessage, toast } from '@app/ui';
import { Check, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { setHandled } from '../../../api/resources/admin-inbox.ts';
import { useAction } from '../../../api/use-action.ts';
import { formatMoment } from '../parts/formats.ts';
import { t } from './messages.ts';

interface InboxMessageProps {
  message: ContactMessage;
  onChanged: () => Promise<unknown>;
}

export function InboxMessage({ message, onChanged }: InboxMessageProps): ReactElement {
  const { id, name, email, created_at, handled_at } = message;
  const [toggle, busy] = useAction(async () => {
    toast.success((await setHandled(id, !handled_at)).message);
    await onChanged();
  });
  return (
    <ReceivedMessage
      name={name}
      email={email}
      dateTime={created_at}
      time={formatMoment(created_at)}
      badge={handled_at && <Badge>{t('handled')}</Badge>}
      actions={
        <Button variant="secondary" size="sm" loading={busy} onClick={toggle}>
          {handled_at ? <Undo2 /> : <Check />}
          {t(handled_at ? 'reopen' : 'handle')}
        </Button>
      }
    >
      {message.message}
    </ReceivedMessage>
  );
}
