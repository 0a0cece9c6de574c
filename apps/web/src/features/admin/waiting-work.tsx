import type { ChecklistReply } from '@app/api/contract';
import { TextLink } from '@app/ui';
import { Inbox, ListChecks, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { adminPaths } from '../../routing/admin-paths.ts';
import { countOf } from './parts/admin-text.ts';
import { useFresh } from './parts/use-fresh.ts';

function pointer(to: string, icon: ReactNode, text: string): ReactElement {
  return (
    <TextLink asChild standalone>
      <Link to={to}>
        {icon}
        {text}
      </Link>
    </TextLink>
  );
}

/** Points from the dashboard to whatever is waiting on the other pages. */
export function WaitingWork({ messages = 0 }: { messages?: number }): ReactElement {
  const checklist = useFresh<ChecklistReply>('/admin/checklist').data?.data;
  const unset = checklist?.items.filter(({ status }) => status !== 'done').length ?? 0;
  return (
    <div className="flex min-h-control-sm flex-wrap gap-x-5">
      {messages > 0 && pointer(adminPaths.inbox, <Inbox />, countOf(messages, 'open message'))}
      {checklist?.failing_total
        ? pointer(adminPaths.setup, <TriangleAlert />, 'Deliveries are failing')
        : unset > 0 &&
          pointer(adminPaths.setup, <ListChecks />, `${countOf(unset, 'step')} to set up`)}
    </div>
  );
}
