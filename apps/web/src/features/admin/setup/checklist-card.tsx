import type { Checklist, ChecklistItem } from '@app/api/contract';
import { Badge, Button, Card, Item, ItemList, toast } from '@app/ui';
import { Check, CircleDashed, CircleHelp, Info, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { testService } from '../../../api/resources/admin-checklist.ts';
import { useAction } from '../../../api/use-action.ts';
import { adminPaths } from '../../../routing/admin-paths.ts';
import { formatMoment } from '../parts/formats.ts';
import { PageLink } from '../parts/page-link.tsx';
import { isSettled } from '../parts/set-up-steps.ts';
import { t } from './messages.ts';

const LOOKS = {
  done: ['accent', Check],
  unset: ['warning', CircleDashed],
  untested: ['neutral', CircleHelp],
  warning: ['warning', TriangleAlert],
  failing: ['loss', TriangleAlert],
  external: ['neutral', Info],
} as const;

/** Where each step is done, for those that are done in the console. */
const PAGES: Partial<Record<string, 'site' | 'plans' | 'tutorials' | 'staff'>> = {
  site: 'site',
  plans: 'plans',
  tutorials: 'tutorials',
  second_factor: 'staff',
};

interface Refreshed {
  onTested: () => Promise<unknown>;
}

function Step({ item, onTested }: Refreshed & { item: ChecklistItem }): ReactElement {
  const { id, title, status, detail, answered_at, is_testable } = item;
  const [tone, Icon] = LOOKS[status];
  const page = PAGES[id];
  const [test, isTesting] = useAction(async () => {
    const { message, data } = await testService(id);
    await onTested();
    if (data.is_passed === null) toast.blank(message);
    else toast[data.is_passed ? 'success' : 'error'](message);
  });
  return (
    <Item
      headingLevel={3}
      title={title}
      description={detail}
      note={answered_at && t('answered', { id, moment: formatMoment(answered_at) })}
      badge={
        <Badge tone={tone}>
          <Icon />
          {t(`status.${status}`)}
        </Badge>
      }
    >
      {page && <PageLink to={adminPaths[page]}>{t(`open.${page}`)}</PageLink>}
      {is_testable && (
        <Button variant="secondary" size="sm" className="mt-2" loading={isTesting} onClick={test}>
          {t('test', { id })}
        </Button>
      )}
    </Item>
  );
}

export function ChecklistCard({ items, onTested }: Checklist & Refreshed): ReactElement {
  const done = items.filter(isSettled).length;
  return (
    <Card flush title={t('checklist')} description={t('progress', { done, count: items.length })}>
      <ItemList>
        {items.map((item) => (
          <Step key={item.id} item={item} onTested={onTested} />
        ))}
      </ItemList>
    </Card>
  );
}
