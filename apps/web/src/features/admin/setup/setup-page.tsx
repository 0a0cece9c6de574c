import type { Checklist } from '@app/api/contract';
import { Badge, Button, Card, Item, ItemList, PageFrame } from '@app/ui';
import { Check, CircleDashed, RefreshCw, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { useChecklist } from '../../../api/resources/admin-checklist.ts';
import { adminPaths } from '../../../routing/admin-paths.ts';
import { Loaded } from '../parts/loaded.tsx';
import { PageLink } from '../parts/page-link.tsx';
import { FailingCard } from './failing-card.tsx';
import { t } from './messages.ts';

const TONES = { done: 'accent', unset: 'warning', failing: 'loss' } as const;
const ICONS = { done: <Check />, unset: <CircleDashed />, failing: <TriangleAlert /> };

function ChecklistCard({ items }: Checklist): ReactElement {
  const done = items.filter(({ status }) => status === 'done').length;
  return (
    <Card flush title={t('checklist')} description={t('progress', { done, count: items.length })}>
      <ItemList>
        {items.map(({ id, title, status, detail }) => (
          <Item
            key={id}
            headingLevel={3}
            title={title}
            description={detail}
            badge={
              <Badge tone={TONES[status]}>
                {ICONS[status]}
                {t(`status.${status}`)}
              </Badge>
            }
          >
            {id === 'site' && <PageLink to={adminPaths.site}>{t('openSite')}</PageLink>}
          </Item>
        ))}
      </ItemList>
    </Card>
  );
}

export default function SetupPage(): ReactElement {
  const read = useChecklist();
  return (
    <PageFrame
      narrow
      title={t('title')}
      description={t('description')}
      actions={
        <Button variant="secondary" loading={read.isValidating} onClick={() => void read.mutate()}>
          <RefreshCw />
          {t('checkAgain')}
        </Button>
      }
    >
      {/* An old "Done" must not stand in for a check that has just failed. */}
      <Loaded read={read} failure={t('failure')} hideStale>
        {(checklist) => (
          <>
            <ChecklistCard {...checklist} />
            <FailingCard {...checklist} />
          </>
        )}
      </Loaded>
    </PageFrame>
  );
}
