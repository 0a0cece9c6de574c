import type { GrantRecord } from '@app/api/contract';
import { Badge, Button, EmptyState, type BadgeProps } from '@app/ui';
import { CalendarPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatMoment } from '../parts/admin-text.ts';
import { ListCard } from '../parts/list-card.tsx';
import { Reference } from './reference.tsx';

const SOURCES = { trial: 'Trial', card: 'Card', admin: 'Admin' };
const STATUSES: Record<GrantRecord['status'], BadgeProps> = {
  running: { children: 'Running', tone: 'accent' },
  queued: { children: 'Queued' },
  used: { children: 'Used' },
  reversed: { children: 'Reversed', tone: 'warning' },
  taken_back: { children: 'Taken back', tone: 'warning' },
};

interface GrantsCardProps {
  grants: GrantRecord[];
  onTakeBack: (grant: GrantRecord) => void;
}

export function GrantsCard({ grants, onTakeBack }: GrantsCardProps): ReactElement {
  return (
    <ListCard
      title="Grants"
      description="Days of access, newest first. They run one after another."
      rows={grants}
      empty={
        <EmptyState
          icon={<CalendarPlus />}
          title="No grants yet"
          description="The trial, card payments and days that you add are listed here."
        />
      }
      columns={[
        { header: 'Plan', className: 'font-medium', cell: (grant) => grant.plan_name },
        { header: 'Status', cell: (grant) => <Badge {...STATUSES[grant.status]} /> },
        { header: 'Days', numeric: true, cell: (grant) => grant.days },
        { header: 'Left', numeric: true, cell: (grant) => grant.days_left },
        { header: 'Source', cell: (grant) => SOURCES[grant.source] },
        {
          header: 'Given',
          className: 'tabular-nums',
          cell: (grant) => formatMoment(grant.created_at),
        },
        { header: 'Reference', cell: (grant) => <Reference reference={grant.reference} /> },
        {
          header: 'Action',
          className: 'w-px',
          cell: (grant) =>
            grant.status !== 'taken_back' && (
              <Button
                variant="secondary"
                size="sm"
                aria-label={`Take back ${grant.plan_name}, given ${formatMoment(grant.created_at)}`}
                onClick={() => onTakeBack(grant)}
              >
                Take back
              </Button>
            ),
        },
      ]}
    />
  );
}
