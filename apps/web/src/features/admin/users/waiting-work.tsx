import type { Checklist } from '@app/api/contract';
import { Alert } from '@app/ui';
import { Inbox, ListChecks, MailWarning, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { adminPaths } from '../../../routing/admin-paths.ts';
import { PageLink } from '../parts/page-link.tsx';
import { isSettled } from '../parts/set-up-steps.ts';
import { t } from './messages.ts';
import { WaitingClaims } from './waiting-claims.tsx';

interface WaitingWorkProps {
  messages?: number | undefined;
  checklist: Checklist | undefined;
}

/** Points from the dashboard to whatever is waiting on the other pages. */
export function WaitingWork({ messages = 0, checklist }: WaitingWorkProps): ReactElement {
  const { items = [], failing_total: failing = 0, undelivered_total: mail = 0 } = checklist ?? {};
  const unset = items.filter((item) => !isSettled(item)).length;
  return (
    <div className="flex min-h-control-sm flex-wrap gap-x-5">
      <WaitingClaims />
      {messages > 0 && (
        <PageLink to={adminPaths.inbox}>
          <Inbox />
          <span>{t('waiting.messages', { count: messages })}</span>
        </PageLink>
      )}
      {mail > 0 && (
        <PageLink to={adminPaths.mail}>
          <MailWarning />
          <span>{t('waiting.mail', { count: mail })}</span>
        </PageLink>
      )}
      {failing + unset > 0 && (
        <PageLink to={adminPaths.setup}>
          {failing ? <TriangleAlert /> : <ListChecks />}
          <span>{failing ? t('waiting.deliveries') : t('waiting.steps', { count: unset })}</span>
        </PageLink>
      )}
    </div>
  );
}

/** What is broken or about to be, such as a failed backup, where an owner looks every day. */
export function Trouble({ items }: Checklist): ReactElement[] {
  return items
    .filter(({ status }) => status === 'failing' || status === 'warning')
    .map(({ id, status, title, detail }) => (
      <Alert
        key={id}
        type={status === 'failing' ? 'error' : 'warning'}
        title={title}
        action={<PageLink to={adminPaths.setup}>{t('waiting.open')}</PageLink>}
      >
        {detail}
      </Alert>
    ));
}
