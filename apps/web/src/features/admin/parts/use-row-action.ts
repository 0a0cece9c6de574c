import { toast } from '@app/ui';
import { useAction } from '../../../api/use-action.ts';

/** Longer than the gap in a double tap. */
const HOLD_MS = 600;

/**
 * For a button whose call takes its row out of a list. The row holds its place for a moment, busy,
 * so that the second half of a double tap lands on it and not on the row that moves up.
 */
export function useRowAction(
  call: () => Promise<{ message: string }>,
  refresh: () => Promise<unknown>,
): ReturnType<typeof useAction> {
  return useAction(async () => {
    const hold = new Promise((resolve) => setTimeout(resolve, HOLD_MS));
    try {
      toast.success((await call()).message);
    } finally {
      await hold;
      await refresh();
    }
  });
}
