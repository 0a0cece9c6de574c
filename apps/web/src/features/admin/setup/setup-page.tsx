import { Button, PageFrame } from '@app/ui';
import { RefreshCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { useChecklist } from '../../../api/resources/admin-checklist.ts';
import { Loaded } from '../parts/loaded.tsx';
import { ChecklistCard } from './checklist-card.tsx';
import { FailingCard } from './failing-card.tsx';
import { t } from './messages.ts';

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
            <ChecklistCard {...checklist} onTested={() => read.mutate()} />
            <FailingCard {...checklist} />
          </>
        )}
      </Loaded>
    </PageFrame>
  );
}
