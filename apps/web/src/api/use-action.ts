import { toast } from '@app/ui';
import { useState } from 'react';
import { messageOf } from './api-error.ts';

/** For a button that makes one call: whether it is under way, and a toast if it fails. */
export function useAction(call: () => Promise<void>): [run: () => Promise<void>, busy: boolean] {
  const [busy, setBusy] = useState(false);
  async function run(): Promise<void> {
    setBusy(true);
    await call().catch((error: unknown) => toast.error(messageOf(error)));
    setBusy(false);
  }
  return [run, busy];
}
