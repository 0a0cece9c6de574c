import type { Change, Rollback } from './change-queue.ts';

const MARK_NAMES = { complete: 'Mark Complete', loss: 'Lost Trade', exit: 'Exit Session' };

function nameOf(change: Change): string {
  if (change.kind === 'mark') return MARK_NAMES[change.mark.marking_type];
  return change.kind === 'undo' ? 'Undo' : 'the note';
}

export function describeRollback({ changes, reason, unsure }: Rollback): string {
  const advice = unsure
    ? ' It may have arrived all the same, so check the sessions before you repeat it.'
    : '';
  return `Not saved: ${changes.map(nameOf).join(', ')}. ${reason}${advice}`;
}
