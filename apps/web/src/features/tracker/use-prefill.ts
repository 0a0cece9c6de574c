import type { DayReply, TrackerDay } from '@app/api/contract';
import { draftOf, type Draft } from '@app/tracker-kit';
import { withQuery } from '../../api/client.ts';
import { useApi } from '../../api/use-api.ts';
import { PREVIOUS_DAY } from './day-calls.ts';
import { ALWAYS_FRESH, useUnsavedDay } from './use-day.ts';

export type Prefill =
  | { state: 'loading' | 'none' }
  | { state: 'failed'; retry: () => void }
  /** The last day before the date, and its settings with its closing balance as the opening one. */
  | { state: 'ready'; day: TrackerDay; draft: Draft };

/** `wanted` is false once the date has a plan of its own. */
export function usePrefill(date: string, wanted: boolean): Prefill {
  const read = useApi<DayReply>(wanted ? withQuery(PREVIOUS_DAY, { date }) : null, ALWAYS_FRESH);
  const saved = read.data?.data;
  const unsaved = useUnsavedDay(saved?.date ?? date);
  // An older reply may hold a balance that has moved since, and must not stand in for a failed one.
  if (read.error) return { state: 'failed', retry: () => void read.mutate() };
  if (!saved) return { state: wanted && !read.data ? 'loading' : 'none' };
  const day = unsaved ?? saved;
  return { state: 'ready', day, draft: { ...draftOf(day), init_balance: day.current_balance } };
}
