import type { TrackerDay } from '@app/api/contract';
import { formatDate } from '@app/tracker-kit';
import { Button, ConfirmDialog } from '@app/ui';
import { RotateCcw } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { ChangeQueue } from './change-queue.ts';

interface ResetDayProps {
  day: TrackerDay | null;
  queue: ChangeQueue;
  onReset: (revision: Promise<string>) => void;
}

export function ResetDay({ day, queue, onReset }: ResetDayProps): ReactElement {
  // The day as it was when asked about, so that marks added since by another tab are not deleted unseen.
  const [asked, setAsked] = useState<(TrackerDay & { saved: Promise<string> }) | null>(null);
  const marks = asked?.marks.length ?? 0;
  return (
    <>
      <Button
        variant="secondary"
        disabled={!day}
        onClick={() => setAsked(day && { ...day, saved: queue.revisionOf(day) })}
      >
        <RotateCcw />
        Reset Day
      </Button>
      <ConfirmDialog
        open={asked !== null}
        onOpenChange={() => setAsked(null)}
        onConfirm={() => {
          if (asked) onReset(asked.saved);
          setAsked(null);
        }}
        type="warning"
        title={asked ? `Reset ${asked.day}, ${formatDate(asked.date)}?` : ''}
        description={`This deletes the day's plan${asked?.note ? ', its note' : ''} and its ${marks} ${marks === 1 ? 'mark' : 'marks'}. It cannot be undone.`}
        confirmLabel="Reset Day"
        confirmVariant="danger"
        cancelLabel="Cancel"
      />
    </>
  );
}
