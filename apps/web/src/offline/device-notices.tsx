import { Alert, Button } from '@app/ui';
import { use, type ReactElement } from 'react';
import { t } from './messages.ts';
import { useRecorded } from './use-record.ts';
import { OpenUnsentList, useUnsent } from './use-unsent.ts';

/** What a trader must know on any page. `hasStatus` says that the page counts waiting changes itself. */
export function DeviceNotices({ hasStatus }: { hasStatus: boolean }): ReactElement {
  const { waiting, refused, stalled } = useUnsent();
  const problem = useRecorded(({ shelf }) => shelf.problem);
  const review = (
    <Button variant="secondary" size="sm" onClick={use(OpenUnsentList)}>
      {t('review')}
    </Button>
  );
  return (
    <>
      {problem && (
        <Alert type="warning" className="mb-3">
          {t(problem)}
        </Alert>
      )}
      {refused > 0 && (
        <Alert type="error" className="mb-3" action={review}>
          {t('refusedNotice', { count: refused })}
        </Alert>
      )}
      {stalled && !hasStatus && (
        <Alert className="mb-3" action={review}>
          {t('waitingNotice', { count: waiting })}
        </Alert>
      )}
    </>
  );
}
