import { ExternalLink, Reply } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '../actions/button.tsx';
import { Avatar } from '../display/avatar.tsx';
import { t } from './messages.ts';

export interface ReceivedMessageProps {
  /** The sender's name. */
  name: string;
  /** The sender's address, to which Reply opens a mail. */
  email: string;
  /** When it came, as an ISO 8601 instant. */
  dateTime: string;
  /** The same moment as people read it. */
  time: string;
  /** A `Badge` before the time. */
  badge?: ReactNode;
  /** Small buttons before Reply. */
  actions?: ReactNode;
  /** Adds an Answer button, for answering on the page. Reply still opens the reader's own mail. */
  onReply?: () => void;
  /** The answers so far, oldest first. A `byline` says who sent one, and when. */
  replies?: readonly { text: string; byline: string }[];
  /** What the sender wrote. It keeps its line breaks and its own direction. */
  children: string;
}

/** An address may hold `?` and `&`, with which a sender could add recipients to the reply. */
const mailTo = (email: string): string =>
  `mailto:${email.split('@').map(encodeURIComponent).join('@')}`;

/** A message that someone sent in, with a link that answers it by mail. */
export function ReceivedMessage({
  name,
  email,
  dateTime,
  time,
  badge,
  actions,
  onReply,
  replies = [],
  children,
}: ReceivedMessageProps): ReactElement {
  return (
    <article
      data-slot="received-message"
      aria-label={t('from', { email })}
      className="ui:flex ui:flex-col ui:gap-3 ui:py-3 ui:text-sm ui:wrap-anywhere ui:whitespace-normal"
    >
      <div className="ui:flex ui:flex-wrap ui:items-center ui:gap-x-3 ui:gap-y-2">
        <Avatar name={name} />
        <div className="ui:min-w-0 ui:flex-1 ui:basis-48">
          <p className="ui:font-medium">
            <bdi>{name}</bdi>
          </p>
          <p className="ui:text-muted">{email}</p>
        </div>
        {badge}
        <time dateTime={dateTime} className="ui:text-xs ui:text-muted ui:tabular-nums">
          {time}
        </time>
      </div>
      <p dir="auto" className="ui:whitespace-pre-wrap">
        {children}
      </p>
      {replies.map(({ text, byline }, index) => (
        <div key={index} className="ui:rounded-md ui:bg-surface ui:px-3 ui:py-2.5">
          <p className="ui:mb-1 ui:text-xs ui:text-muted">{byline}</p>
          <p dir="auto" className="ui:whitespace-pre-wrap">
            {text}
          </p>
        </div>
      ))}
      <div className="ui:flex ui:flex-wrap ui:gap-2">
        {onReply && (
          <Button size="sm" onClick={onReply}>
            <Reply />
            {t('answer')}
          </Button>
        )}
        {actions}
        <Button asChild variant="ghost" size="sm">
          <a href={mailTo(email)}>
            {onReply ? <ExternalLink /> : <Reply />}
            {t(onReply ? 'replyElsewhere' : 'reply')}
          </a>
        </Button>
      </div>
    </article>
  );
}
