import type { AnyMark } from '@app/tracker-kit';
import { SyncStatus, UnsentChanges, type UnsentChange } from '@app/tracker-kit/react';
import { Dialog } from '@app/ui';
import { useState, type ReactElement } from 'react';

const LOSS: AnyMark = {
  id: 'loss',
  marking_type: 'loss',
  stake: '7.00',
  at: '2026-05-18T14:00:00Z',
};
const WAITING: UnsentChange[] = [
  {
    id: 'first',
    date: '2026-05-18',
    made_at: '2026-05-18T14:00:00Z',
    change: { type: 'add', mark: LOSS },
    mark: LOSS,
  },
];

export default function SyncStatusExample(): ReactElement {
  const [changes, setChanges] = useState(WAITING);
  const [open, setOpen] = useState(false);

  // In an app, a change leaves the list once the server has answered for it.
  const settle = (): void => setChanges([]);

  return (
    <>
      <SyncStatus waiting={changes.length} stalled onOpen={() => setOpen(true)} />
      <Dialog open={open} onOpenChange={setOpen} title="Unsent changes">
        <UnsentChanges
          changes={changes}
          failure="There is no connection."
          onSendNow={settle}
          onRetry={settle}
          onOverride={settle}
          onDiscard={settle}
        />
      </Dialog>
    </>
  );
}
