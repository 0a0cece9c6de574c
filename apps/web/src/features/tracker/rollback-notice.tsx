import { Alert, Button } from '@app/ui';
import type { ReactElement } from 'react';
import { describeRollback } from './rollback-text.ts';
import type { DayState } from './use-day.ts';

export function RollbackNotice({
  rollbacks,
  queue,
}: Pick<DayState, 'rollbacks' | 'queue'>): ReactElement | null {
  if (rollbacks.length === 0) return null;
  return (
    <Alert
      type="error"
      action={
        <Button variant="secondary" size="sm" onClick={() => queue.dismissRollbacks()}>
          Dismiss
        </Button>
      }
    >
      {rollbacks.map((rollback, index) => (
        <p key={index}>{describeRollback(rollback)}</p>
      ))}
    </Alert>
  );
}
