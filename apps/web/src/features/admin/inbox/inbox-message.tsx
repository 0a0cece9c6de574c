import type { ContactMessage, HandleMessageRequest, MessageReply } from '@app/api/contract';
import { Avatar, Badge, Button, toast } from '@app/ui';
import { Check, Reply, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { request } from '../../../api/client.ts';
import { useAction } from '../../../api/use-action.ts';
import { formatMoment } from '../parts/admin-text.ts';

interface InboxMessageProps {
  message: ContactMessage;
  onChanged: () => Promise<unknown>;
}

/** An address may hold `?` and `&`, with which a sender could add recipients to the reply. */
const mailTo = (email: string): string =>
  `mailto:${email.split('@').map(encodeURIComponent).join('@')}`;

export function InboxMessage({ message, onChanged }: InboxMessageProps): ReactElement {
  const { id, name, email, handled_at } = message;
  const [toggle, busy] = useAction(async () => {
    const body: HandleMessageRequest = { id, is_handled: !handled_at };
    toast.success((await request<MessageReply>('/admin/inbox', { method: 'PUT', body })).message);
    await onChanged();
  });

  return (
    <article
      aria-label={`From ${email}`}
      className="flex flex-col gap-3 py-3 wrap-anywhere whitespace-normal"
    >
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <Avatar name={name} />
        <div className="min-w-0 flex-1 basis-48">
          <p className="font-medium">
            <bdi>{name}</bdi>
          </p>
          <p className="text-muted">{email}</p>
        </div>
        {handled_at && <Badge>Handled</Badge>}
        <time dateTime={message.created_at} className="text-xs text-muted tabular-nums">
          {formatMoment(message.created_at)}
        </time>
      </div>
      <p dir="auto" className="whitespace-pre-wrap">
        {message.message}
      </p>
      <div className="flex flex-wrap gap-2">
        <Button variant="secondary" size="sm" loading={busy} onClick={toggle}>
          {handled_at ? <Undo2 /> : <Check />}
          {handled_at ? 'Reopen' : 'Mark as handled'}
        </Button>
        <Button asChild variant="ghost" size="sm">
          <a href={mailTo(email)}>
            <Reply />
            Reply
          </a>
        </Button>
      </div>
    </article>
  );
}
