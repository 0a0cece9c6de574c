import { NoteCard, type NoteDraft } from '@app/tracker-kit/react';
import { memo, useRef, type ReactElement } from 'react';
import { useDraft } from '../../offline/use-draft.ts';
import type { DayActions } from './day-actions.ts';

interface DayNoteProps {
  date: string;
  note: string;
  actions: DayActions;
  className?: string;
}

export const DayNote = memo(function DayNote({
  date,
  note,
  actions,
  className,
}: DayNoteProps): ReactElement {
  const [kept, setKept] = useDraft('note', date);
  const typedMeanwhile = useRef<NoteDraft | undefined>(undefined);

  function keep(draft: NoteDraft | undefined): void {
    typedMeanwhile.current = draft;
    setKept(draft && JSON.stringify(draft));
  }

  async function save(draft: NoteDraft): Promise<void> {
    typedMeanwhile.current = undefined;
    if (!(await actions.saveNote(draft))) return;
    const later = typedMeanwhile.current as NoteDraft | undefined;
    keep(later && { text: later.text, replaces: draft.text });
  }

  return (
    <NoteCard
      note={note}
      className={className}
      draft={kept === undefined ? undefined : (JSON.parse(kept) as NoteDraft)}
      onDraftChange={keep}
      onSave={(draft) => void save(draft)}
    />
  );
});
