import { NoteCard, type NoteDraft } from '@app/tracker-kit/react';
import { useState, type ReactElement } from 'react';

export default function NoteCardExample(): ReactElement {
  const [note, setNote] = useState('Waited for the signal.');
  const [draft, setDraft] = useState<NoteDraft>();

  return (
    <div style={{ maxWidth: 400 }}>
      <NoteCard
        note={note}
        draft={draft}
        onDraftChange={setDraft}
        onSave={({ text }) => {
          setNote(text);
          setDraft(undefined);
        }}
      />
    </div>
  );
}
