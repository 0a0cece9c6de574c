import type { ReactElement } from 'react';
import { Button } from '../actions/button.tsx';
import { Alert } from '../feedback/alert.tsx';
import { t } from './messages.ts';

export interface AnnouncementProps {
  /** What it is about. */
  title: string;
  /** Plain text. Its line breaks are kept. */
  message: string;
  /** Adds a button that puts it away. */
  onDismiss?: () => void;
  className?: string;
}

/** News from the people who run the site. It does not interrupt a screen reader. */
export function Announcement({
  title,
  message,
  onDismiss,
  className,
}: AnnouncementProps): ReactElement {
  const dismiss = onDismiss && (
    <Button size="sm" variant="secondary" onClick={() => onDismiss()}>
      {t('dismiss')}
    </Button>
  );
  return (
    <Alert role="note" title={title} action={dismiss} className={className}>
      <p className="ui:wrap-anywhere ui:whitespace-pre-line">{message}</p>
    </Alert>
  );
}
