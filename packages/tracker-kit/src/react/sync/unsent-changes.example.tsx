import type { AnyMark } from '@app/tracker-kit';
import { UnsentChanges, type UnsentChange } from '@app/tracker-kit/react';
import { useState, type ReactElement } from 'react';

const MADE = { date: '2026-05-18', made_at: '2026-05-18T14:00:00Z', currency: 'USD' };
const LOSS: AnyMark = { id: 'loss', marking_type: 'loss', stake: '7.00', at: MADE.made_at };
const CHANGES: UnsentChange[] = [
  {
    ...MADE,
    id: 'note',
    change: { type: 'note', note: 'Stopped early.' },
    reason: 'The note was changed on another device.',
    otherNote: 'News at 14:30.',
  },
  { ...MADE, id: 'loss', change: { type: 'add', mark: LOSS }, mark: LOSS },
];

export default function UnsentChangesExample(): ReactElement {
  const [changes, setChanges] = useState(CHANGES);

  // In an app, a change leaves the list once the server has taken it.
  const drop = (ids: string[]): void => setChanges(changes.filter(({ id }) => !ids.includes(id)));

  return (
    <div style={{ maxWidth: 464 }}>
      <UnsentChanges
        changes={changes}
        failure="There is no connection."
        onSendNow={() => setChanges(changes.filter(({ reason }) => reason !== undefined))}
        onRetry={drop}
        onOverride={(id) => drop([id])}
        onDiscard={(id) => drop([id])}
      />
    </div>
  );
}
