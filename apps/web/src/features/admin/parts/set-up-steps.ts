import type { ChecklistItem } from '@app/api/contract';

/** Whether a step of the checklist leaves nothing to do here. */
export function isSettled({ status }: ChecklistItem): boolean {
  return status === 'done' || status === 'external';
}
