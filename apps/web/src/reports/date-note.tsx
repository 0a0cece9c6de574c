import { NoteCard, type NoteDraft } from '@app/tracker-kit/react';
import { Card, toast } from '@app/ui';
import { useRef, type ReactElement } from 'react';
import { messageOf } from '../api/api-error.ts';
import { LoadFailure } from '../api/load-failure.tsx';
import { saveNote, useNote } from '../api/resources/review.ts';
import { useAccount } from '../offline/use-account.ts';
import { useDraft } from '../offline/use-draft.ts';
import { t } from './messages.ts';

interface DateNoteProps {
  date: string;
  onSaved?: () => void;
  className?: string;
}

/** The note on any date, with a plan or without. Until the server has it, it is a draft on this device. */
export function DateNote({ date, onSaved, className }: DateNoteProps): ReactElement {
  const { id } = useAccount();
  const read = useNote(id, date);
  const [kept, setKept] = useDraft('note', date);
  const typedMeanwhile = useRef<NoteDraft | undefined>(undefined);
  const isSaving = useRef(false);

  function keep(draft: NoteDraft | undefined): void {
    typedMeanwhile.current = draft;
    setKept(draft && JSON.stringify(draft));
  }

  async function save(draft: NoteDraft): Promise<void> {
    // A press on Save note follows the blur that has already sent it.
    if (isSaving.current) return;
    isSaving.current = true;
    typedMeanwhile.current = undefined;
    try {
      const isApplied = await saveNote(id, date, draft);
      // After a refusal the card shows the other device's text beside the draft.
      if (!isApplied) {
        await read.mutate();
        return;
      }
      await read.mutate(draft.text, { revalidate: false });
      const later = typedMeanwhile.current as NoteDraft | undefined;
      keep(later && { text: later.text, replaces: draft.text });
      onSaved?.();
    } catch (error) {
      toast.error(t('noteKept', { reason: messageOf(error) }), { position: 'bottom-center' });
    } finally {
      isSaving.current = false;
    }
  }

  const isUnknown = read.data === undefined;
  if (isUnknown && read.error) {
    return (
      <Card className={className}>
        <LoadFailure title={t('noteFailed')} read={read} />
      </Card>
    );
  }
  return (
    <NoteCard
      note={read.data ?? ''}
      loading={isUnknown}
      className={className}
      draft={kept === undefined ? undefined : (JSON.parse(kept) as NoteDraft)}
      onDraftChange={keep}
      onSave={(draft) => void save(draft)}
    />
  );
}
