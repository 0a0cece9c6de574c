import { Alert, Button, Card, CardContent, ProgressBar } from '@app/ui';
import type { ReactElement } from 'react';
import { t } from './messages.ts';

export interface ImportProgressProps {
  fileName: string;
  /** How many trades the server has answered for. */
  done: number;
  total: number;
  /** Whether the rest is on the device's disk, and so outlives a reload. */
  isKept: boolean;
  /** The server cannot be reached, and will be tried again. */
  isWaiting?: boolean;
  /** Why the server refused. Nothing is sent until Retry. */
  failure?: string | undefined;
  onRetry: () => void;
  onStop: () => void;
}

/** An import on its way to the server. */
export function ImportProgress({
  fileName,
  done,
  total,
  isKept,
  isWaiting = false,
  failure,
  onRetry,
  onStop,
}: ImportProgressProps): ReactElement {
  const isHeldUp = isWaiting || failure !== undefined;
  return (
    <Card
      title={t('run.title', { file: fileName })}
      description={t(isKept ? 'run.kept' : 'run.notKept')}
      className="tk:wrap-anywhere"
    >
      <CardContent className="tk:flex tk:flex-col tk:gap-4">
        <ProgressBar
          label={t('run.progress')}
          value={done}
          max={total}
          valueText={t('run.count', { done, total })}
          tone={isHeldUp ? 'warning' : 'accent'}
        />
        {isHeldUp && (
          <Alert type={failure ? 'error' : 'warning'}>{failure ?? t('run.waiting')}</Alert>
        )}
        <div className="tk:flex tk:flex-wrap tk:gap-2">
          <Button variant="secondary" onClick={onStop}>
            {t('run.stop')}
          </Button>
          {isHeldUp && <Button onClick={onRetry}>{t('run.retry')}</Button>}
        </div>
      </CardContent>{' '}
    </Card>
  );
}
