import type { GrantRecord } from '@app/api/contract';
import { Badge, Button, CellText, EmptyState, TableCard } from '@app/ui';
import { CalendarPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatMoment } from '../parts/formats.ts';
import { t } from './messages.ts';

const TONES = {
  running: 'accent',
  queued: 'neutral',
  used: 'neutral',
  reversed: 'warning',
  taken_back: 'warning',
} as const;

interface GrantsCardProps {
  grants: GrantRecord[];
  onTakeBack: ((grant: GrantRecord) => void) | undefined;
}

export function GrantsCard({ grants, onTakeBack }: GrantsCardProps): ReactElement {
  return (
    <TableCard
      title={t('grants')}
      description={t('grants.description')}
      rows={grants}
      rowKey={({ id }) => id}
      empty={
        <EmptyState
          icon={<CalendarPlus />}
          title={t('grants.empty')}
          description={t('grants.hint')}
        />
      }
      columns={[
        {
          header: t('plan'),
          cell: (grant) => <CellText tone="strong">{grant.plan_name}</CellText>,
        },
        {
          header: t('status'),
          cell: ({ status }) => <Badge tone={TONES[status]}>{t(`grants.${status}`)}</Badge>,
        },
        { header: t('days'), numeric: true, cell: (grant) => grant.days },
        { header: t('left'), numeric: true, cell: (grant) => grant.days_left },
        { header: t('source'), cell: (grant) => t(`source.${grant.source}`) },
        {
          header: t('given'),
          cell: (grant) => <CellText>{formatMoment(grant.created_at)}</CellText>,
        },
        {
          header: t('reference'),
          onPhone: 'wide',
          cell: (grant) => <CellText tone="muted">{grant.reference ?? '—'}</CellText>,
        },
        {
          header: t('action'),
          className: 'w-px',
          onPhone: 'action',
          cell: (grant) =>
            onTakeBack &&
            grant.status !== 'taken_back' && (
              <Button
                variant="secondary"
                size="sm"
                aria-label={t('takeBack.named', {
                  plan: grant.plan_name,
                  moment: formatMoment(grant.created_at),
                })}
                onClick={() => onTakeBack(grant)}
              >
                {t('takeBack')}
              </Button>
            ),
        },
      ]}
    />
  );
}
