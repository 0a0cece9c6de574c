import { Alert, Button } from '@app/ui';
import { use, type ReactElement } from 'react';
import { t } from './messages.ts';
import { useRecorded } from './use-record.ts';
import { OpenUnsentList, useUnsent } from './use-unsent.ts';

/** Slim, because on a phone each line pushes the next stake down. */
const SLIM = 'mb-2 py-1.5 md:mb-4';

function Review(): ReactElement {
  return (
    <Button
      variant="ghost"
      size="sm"
      aria-haspopup="dialog"
      className="-my-3 px-1 align-baseline text-text underline"
      onClick={use(OpenUnsentList)}
    >
      {t('review')}
    </Button>
  );
}

/** What a trader must know on any page. `hasStatus` says that the page counts waiting changes itself. */
export function DeviceNotices({ hasStatus }: { hasStatus: boolean }): ReactElement {
  const { waiting, refused, stalled } = useUnsent();
  const problem = useRecorded(({ shelf }) => shelf.problem);
  return (
    <>
      {problem && (
        <Alert type="warning" className={SLIM}>
          {t(problem)}
        </Alert>
      )}
      {refused > 0 && (
        <Alert type="error" className={SLIM}>
          <span>{`${t('refusedNotice', { count: refused })} `}</span>
          <Review />
        </Alert>
      )}
      {stalled && !hasStatus && (
        <Alert className={SLIM}>
          <span>{`${t('waitingNotice', { count: waiting })} `}</span>
          <Review />
        </Alert>
      )}
    </>
  );
}
