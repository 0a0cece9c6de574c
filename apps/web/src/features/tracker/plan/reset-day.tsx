import { formatDate, weekdayOf, type RecordedDay } from '@app/tracker-kit';
import { Button, ConfirmDialog } from '@app/ui';
import { RotateCcw } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useAction } from '../../../api/use-action.ts';
import { t as trackerText } from '../messages.ts';
import { t } from './messages.ts';
import { toastError } from '../tracker-toast.ts';

interface ResetDayProps {
  date: string;
  day: RecordedDay | null;
  onReset: (day: RecordedDay) => Promise<void>;
}

export function ResetDay({ date, day, onReset }: ResetDayProps): ReactElement {
  // The day as it was when asked about, so that marks added since are not deleted unseen.
  const [asked, setAsked] = useState<RecordedDay | null>(null);
  const [reset, busy] = useAction(async () => {
    const isStillTrue = asked?.marks.length === day?.marks.length && asked?.note === day?.note;
    if (day && !isStillTrue) toastError(t('reset.changed'));
    else if (day) await onReset(day);
  });
  return (
    <>
      <Button variant="secondary" disabled={!day} onClick={() => setAsked(day)}>
        <RotateCcw />
        {t('reset')}
      </Button>
      <ConfirmDialog
        open={asked !== null}
        onOpenChange={() => setAsked(null)}
        onConfirm={() => void reset().then(() => setAsked(null))}
        busy={busy}
        type="warning"
        title={t('reset.title', {
          weekday: trackerText('weekday', { day: weekdayOf(date) }),
          date: formatDate(date),
        })}
        description={t(asked?.note ? 'reset.aboutWithNote' : 'reset.about', {
          marks: asked?.marks.length ?? 0,
        })}
        confirmLabel={t('reset')}
        confirmVariant="danger"
        cancelLabel={t('cancel')}
      />
    </>
  );
}
