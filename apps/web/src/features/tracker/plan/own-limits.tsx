import { NO_LIMITS, stampAfter, type Limits, type RecordedDay } from '@app/tracker-kit';
import { LimitsDialog, LimitsLine } from '@app/tracker-kit/react';
import { Skeleton, toast } from '@app/ui';
import { memo, useState, type ReactElement } from 'react';
import { useLimitHistory } from '../../../api/resources/limits.ts';
import { t } from './messages.ts';
import { RetryNotice } from './retry-notice.tsx';
import { useDialogCall } from './use-dialog-call.ts';
import { useLimits } from './use-limits.ts';

interface EditLimitsProps {
  limits: Limits;
  day: RecordedDay | null;
  onClose: () => void;
}

function EditLimits({ limits, day, onClose }: EditLimitsProps): ReactElement {
  const { save } = useLimitHistory();
  const { run, ...call } = useDialogCall(onClose);
  async function change(next: Limits): Promise<void> {
    // On the clock that stamps the marks, so that the very next one is held to them.
    await save({ ...next, from: stampAfter(day ?? { marks: [] }, Date.now()) });
    toast.success(t('limits.done'));
  }
  const onSave = (next: Limits): void => run(() => change(next));
  return <LimitsDialog {...call} limits={limits} onClose={onClose} onSave={onSave} />;
}

/** The chosen account's limits, as the day on screen stands against them. */
export const OwnLimits = memo(function OwnLimits({
  date,
  day,
}: {
  date: string;
  day: RecordedDay | null;
}): ReactElement {
  const { history, error, reload } = useLimitHistory();
  const standing = useLimits(date, day);
  const [editing, setEditing] = useState(false);
  if (!history && error) return <RetryNotice text={t('limits.failed')} onRetry={reload} />;
  if (!history) return <Skeleton className="h-11" />;

  const limits = history.at(-1) ?? NO_LIMITS;
  return (
    <>
      <LimitsLine limits={limits} standing={standing} onEdit={() => setEditing(true)} />
      {editing && <EditLimits limits={limits} day={day} onClose={() => setEditing(false)} />}
    </>
  );
});
