import type { DayReply, TrackerDay } from '@app/api/contract';
import { draftOf, type Draft } from '@app/tracker-kit';
import { withQuery } from '../../api/client.ts';
import { useApi } from '../../api/use-api.ts';

export interface Prefill {
  /** The last day before the date, and its settings with its closing balance as the opening one. */
  from?: { day: TrackerDay; draft: Draft };
  loading: boolean;
}

/** A null date has a plan already, and needs none. */
export function usePrefill(date: string | null): Prefill {
  const path = date && withQuery('/tracker/previous-day', { date });
  const read = useApi<DayReply>(path, { focusThrottleInterval: 0, dedupingInterval: 0 });
  const day = read.data?.data;
  if (!day) return { loading: read.isLoading && !read.error };
  return {
    loading: false,
    from: { day, draft: { ...draftOf(day), init_balance: day.current_balance } },
  };
}
