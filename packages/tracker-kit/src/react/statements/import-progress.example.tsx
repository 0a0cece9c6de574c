import { IMPORT_BATCH_SIZE } from '@app/tracker-kit';
import { ImportProgress } from '@app/tracker-kit/react';
import { Alert } from '@app/ui';
import { useEffect, useState, type ReactElement } from 'react';

const TOTAL = 5200;

export default function ImportProgressExample(): ReactElement {
  const [done, setDone] = useState(1500);
  const [state, setState] = useState<'waiting' | 'sending' | 'stopped'>('waiting');

  // In an app, `done` grows as the server answers each of `importBatches`.
  useEffect(() => {
    if (state !== 'sending' || done === TOTAL) return undefined;
    const timer = setTimeout(() => setDone(Math.min(done + IMPORT_BATCH_SIZE, TOTAL)), 500);
    return () => clearTimeout(timer);
  }, [state, done]);

  if (state === 'stopped' || done === TOTAL) {
    return <Alert>{`Imported ${done} of ${TOTAL} trades.`}</Alert>;
  }
  return (
    <ImportProgress
      fileName="may.csv"
      done={done}
      total={TOTAL}
      isKept={false}
      isWaiting={state === 'waiting'}
      onRetry={() => setState('sending')}
      onStop={() => setState('stopped')}
    />
  );
}
