import { TextArea } from '@app/ui';
import { useState, type ReactElement } from 'react';

export default function TextAreaExample(): ReactElement {
  const [note, setNote] = useState('');

  return (
    <div style={{ display: 'grid', gap: 16, maxWidth: 360 }}>
      <TextArea
        label="Note"
        hint={`${note.length} of 500 characters`}
        maxLength={500}
        value={note}
        onChange={(event) => setNote(event.target.value)}
      />
    </div>
  );
}
