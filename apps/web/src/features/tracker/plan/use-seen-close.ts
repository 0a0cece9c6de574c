import { useDraft } from '../../../offline/use-draft.ts';

/**
 * The previous day's close as the trader knew it when they chose this day's opening. While it still
 * holds, another opening is what they meant, and is not pointed out.
 */
export function useSeenClose(date: string): ReturnType<typeof useDraft> {
  return useDraft('seen-close', date);
}
