import { Inbox, ListChecks, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { useChecklist } from '../../../api/resources/admin-checklist.ts';
import { adminPaths } from '../../../routing/admin-paths.ts';
import { PageLink } from '../parts/page-link.tsx';
import { t } from './messages.ts';

/** Points from the dashboard to whatever is waiting on the other pages. */
export function WaitingWork({ messages = 0 }: { messages?: number }): ReactElement {
  const { items = [], failing_total: failing = 0 } = useChecklist().data?.data ?? {};
  const unset = items.filter(({ status }) => status !== 'done').length;
  return (
    <div className="flex min-h-control-sm flex-wrap gap-x-5">
      {messages > 0 && (
        <PageLink to={adminPaths.inbox}>
          <Inbox />
          <span>{t('waiting.messages', { count: messages })}</span>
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
