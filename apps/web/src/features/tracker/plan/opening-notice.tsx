import { wordFault, type RecordedDay } from '@app/tracker-kit';
import { OpeningAlert } from '@app/tracker-kit/react';
import type { ReactElement } from 'react';
import { useDay, usePreviousDay } from '../../../offline/use-day.ts';
import { t } from './messages.ts';
import { planChange } from './plan-change.ts';
import { useSeenClose } from './use-seen-close.ts';
import { toastError } from '../tracker-toast.ts';

interface OpeningNoticeProps {
  date: string;
  day: RecordedDay;
  className?: string;
}

/** Offers to follow the previous day's close, once that is no longer what this day opens with. */
export function OpeningNotice({ date, day, className }: OpeningNoticeProps): ReactElement | null {
  const { change } = useDay(date);
  const { day: previous, loading } = usePreviousDay(date);
  const [seenClose, setSeenClose] = useSeenClose(date);
  if (!previous || loading) return null;
  const close = previous.current_balance;
  if (close === day.init_balance || close === seenClose) return null;

  async function follow(): Promise<void> {
    const fault = await change((now) => now && planChange(now, { ...now, init_balance: close }));
    if (fault) toastError(t('opening.misfit', { reason: wordFault(fault) }));
    else setSeenClose(undefined);
  }

  return (
    <OpeningAlert
      opening={day.init_balance}
      previous={previous}
      onFollow={() => void follow()}
      onKeep={() => setSeenClose(close)}
      className={className}
    />
  );
}
