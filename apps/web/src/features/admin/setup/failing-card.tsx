import type { Checklist } from '@app/api/contract';
import { Badge, Card, EmptyState, Item, ItemList } from '@app/ui';
import { MailCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { adminPaths } from '../../../routing/admin-paths.ts';
import { formatMoment } from '../parts/formats.ts';
import { PageLink } from '../parts/page-link.tsx';
import { t } from './messages.ts';

export function FailingCard({ failing, failing_total: total }: Checklist): ReactElement {
  const shown = failing.length;
  const description = total > shown ? t('failing.some', { shown, total }) : t('failing.all');
  return (
    <Card
      flush
      title={t('failing')}
      description={description}
      actions={<PageLink to={adminPaths.mail}>{t('open.mail')}</PageLink>}
    >
      {total === 0 ? (
        <EmptyState icon={<MailCheck />} title={t('failing.none')} />
      ) : (
        <ItemList>
          {failing.map(({ id, title, attempts, last_error, created_at, next_try_at }) => (
            <Item
              key={id}
              headingLevel={3}
              title={title}
              badge={<Badge tone="warning">{t('attempts', { count: attempts })}</Badge>}
              description={last_error}
              note={t('times', {
                queued: formatMoment(created_at),
                next: formatMoment(next_try_at),
              })}
            />
          ))}
        </ItemList>
      )}
    </Card>
  );
}
