import { Alert, LoadingOverlay } from '@app/ui';
import { startTransition, useEffect, useState, type ReactNode } from 'react';
import { useIsPainted } from '../../site/after-paint.ts';
import type { DayDetailsProps } from './day-details.tsx';
import { t } from './messages.ts';

type Code = typeof import('./day-details.tsx');

let fetched: Code | undefined;

/**
 * Fetches and draws the rest of the day after the next stake is on screen. Not `lazy`, whose content
 * React holds back for 300 ms, and whose failure would take the stake off the screen too.
 */
export function LazyDetails(props: DayDetailsProps): ReactNode {
  const [code, setCode] = useState<Code | 'missing' | undefined>(fetched);
  const isPainted = useIsPainted();
  useEffect(() => {
    if (!isPainted) return;
    import('./day-details.tsx').then(
      (loaded) => startTransition(() => setCode((fetched = loaded))),
      () => setCode('missing'),
    );
  }, [isPainted]);

  if (code === 'missing') return <Alert type="error">{t('detailsMissing')}</Alert>;
  if (code && isPainted) return <code.DayDetails {...props} />;
  // Under a day's stake nobody waits for this, and a spinner would have every frame drawn anew.
  return (
    <LoadingOverlay loading={!code && !props.state.day} className="col-span-full min-h-96">
      {null}
    </LoadingOverlay>
  );
}
