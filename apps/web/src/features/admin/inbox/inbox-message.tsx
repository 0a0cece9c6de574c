import type { ContactMessage } from '@app/api/contract';
import { Badge, Button, ReceivedMessage } from '@app/ui';
import { Check, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { setHandled } from '../../../api/resources/admin-inbox.ts';
import { formatMoment } from '../parts/formats.ts';
import { useRowAction } from '../parts/use-row-action.ts';
import { t } from './messages.ts';

interface InboxMessageProps {
  message: ContactMessage;
  onChanged: () => Promise<unknown>;
  onAnswer: () => void;
}

export function InboxMessage({ message, onChanged, onAnswer }: InboxMessageProps): ReactElement {
  const { id, name, email, created_at, handled_at } = message;
  const [toggle, busy] = useRowAction(() => setHandled(id, !handled_at), onChanged);
  return (
    <ReceivedMessage
      name={name}
      email={email}
      dateTime={created_at}
      time={formatMoment(created_at)}
      badge={handled_at && <Badge>{t('handled')}</Badge>}
      onReply={onAnswer}
      replies={message.replies.map(({ text, by, created_at: sent }) => ({
        text,
        byline: t(by ? 'answered' : 'answeredByDeleted', {
          by: by ?? '',
          moment: formatMoment(sent),
        }),
      }))}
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
