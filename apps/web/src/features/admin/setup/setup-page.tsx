import type { ChecklistItem, ChecklistReply } from '@app/api/contract';
import { Badge, Button, Card, PageHeader, TextLink, type BadgeProps } from '@app/ui';
import { Check, CircleDashed, RefreshCw, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { adminPaths } from '../../../routing/admin-paths.ts';
import { Loaded } from '../parts/loaded.tsx';
import { useFresh } from '../parts/use-fresh.ts';
import { FailingCard } from './failing-card.tsx';

const STATUSES: Record<ChecklistItem['status'], [BadgeProps['tone'], ReactElement, string]> = {
  done: ['accent', <Check key="done" />, 'Done'],
  unset: ['warning', <CircleDashed key="unset" />, 'Not set'],
  failing: ['loss', <TriangleAlert key="failing" />, 'Failing'],
};

function Step({ item }: { item: ChecklistItem }): ReactElement {
  const [tone, icon, label] = STATUSES[item.status];
  return (
    <li className="flex flex-col gap-1 p-4 text-sm sm:px-5">
      <div className="flex items-center justify-between gap-3">
        <h3 className="font-medium">{item.title}</h3>
        <Badge tone={tone} className="shrink-0">
          {icon}
          {label}
        </Badge>
      </div>
      <p className="max-w-2xl wrap-anywhere text-muted">{item.detail}</p>
      {item.id === 'site' && (
        <TextLink asChild standalone className="self-start">
          <Link to={adminPaths.site}>Open site settings</Link>
        </TextLink>
      )}
    </li>
  );
}

export default function SetupPage(): ReactElement {
  const read = useFresh<ChecklistReply>('/admin/checklist');
  return (
    <div className="flex max-w-4xl flex-col gap-4">
      <PageHeader
        className="mb-2"
        title="Set-up"
        description="What the site needs to send mail, take payments and gate the channel."
        actions={
          <Button
            variant="secondary"
            className="max-sm:flex-1"
            loading={read.isValidating}
            onClick={() => void read.mutate()}
          >
            <RefreshCw />
            Check again
          </Button>
        }
      />
      {/* An old "Done" must not stand in for a check that has just failed. */}
      <Loaded read={read} failure="The checklist could not be loaded" hideStale>
        {({ data }) => (
          <>
            <Card
              flush
              title="Checklist"
              description={`${data.items.filter(({ status }) => status === 'done').length} of ${data.items.length} done`}
            >
              <ul className="divide-y divide-border">
                {data.items.map((item) => (
                  <Step key={item.id} item={item} />
                ))}
              </ul>
            </Card>
            <FailingCard checklist={data} />
          </>
        )}
      </Loaded>
    </div>
  );
}
