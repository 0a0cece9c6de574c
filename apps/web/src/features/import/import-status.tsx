import { ImportProgress } from '@app/tracker-kit/react';
import { Alert, Button } from '@app/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../../paths.ts';
import type { ImportSender, ImportState } from './import-sender.ts';
import { t } from './messages.ts';

/** An import that is under way, or how the last one ended. */
export function ImportStatus({
  state,
  sender,
}: {
  state: ImportState;
  sender: ImportSender;
}): ReactElement | null {
  if (state.phase === 'sending') {
    const { job, done, isKept, isWaiting, failure } = state;
    return (
      <ImportProgress
        {...{ done, isKept, isWaiting, failure }}
        fileName={job.call.file_name}
        total={job.sizes.reduce((sum, size) => sum + size, 0)}
        onRetry={() => sender.retry()}
        onStop={() => void sender.stop()}
      />
    );
  }
  if (state.phase === 'stopped') return <Alert title={t('stopped')}>{t('stoppedAbout')}</Alert>;
  if (state.phase !== 'done') return null;

  const { summary, leftOut } = state;
  const toHistory = summary && (
    <Button asChild variant="secondary" size="sm">
      <Link to={`${paths.history}?date=${summary.last_date}`}>{t('seeHistory')}</Link>
    </Button>
  );
  return (
    <Alert type={leftOut > 0 ? 'warning' : 'success'} title={t('done')} action={toHistory}>
      <p>{t('doneAdded', summary ?? { added: 0, changed: 0 })}</p>
      {leftOut > 0 && <p>{t('leftOut', { count: leftOut })}</p>}
    </Alert>
  );
}
