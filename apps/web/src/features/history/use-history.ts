import type { BreachCounts, DateRange, DayRecord } from '@app/tracker-kit';
import { useState } from 'react';
import useSWR, { type SWRResponse } from 'swr';
import type { ApiError } from '../../api/api-error.ts';
import { fetchHistory } from '../../api/resources/history.ts';
import { fetchLimitBreaches } from '../../api/resources/limits.ts';
import { fetchReview, type PeriodReview } from '../../api/resources/review.ts';
import { newId } from '../../offline/device-id.ts';
import { useAccount } from '../../offline/use-account.ts';
import { useWhenSent } from '../../offline/use-sending.ts';
import { useToken } from '../../session/session-store.ts';

export interface History {
  review: PeriodReview;
  days: DayRecord[];
  breaches: (BreachCounts & { date: string })[];
  /** False when a change that waits on this device could not be sent first. */
  isWhole: boolean;
}

/** What a view lays out while the real one loads. */
export const NO_HISTORY: History = {
  days: [],
  breaches: [],
  isWhole: true,
  review: {
    by: { asset: [], hour: [], weekday: [], payout: [], step: [], method: [] },
    conduct: [],
    flat: null,
    noted: [],
  },
};

const RESEND_MS = 5000;

/** The chosen account's days in a span, read once the device's waiting changes have been sent. */
export function useHistory(range: DateRange): SWRResponse<History, ApiError> {
  const token = useToken();
  const query = { account_id: useAccount().id, ...range };
  const whenSent = useWhenSent();
  // An earlier visit's totals may leave out the latest losses, so no visit shows another's.
  const [visit] = useState(newId);

  async function read(own: string): Promise<History> {
    const isWhole = await whenSent().then(
      () => true,
      () => false,
    );
    const [days, review, breaches] = await Promise.all([
      fetchHistory(own, query),
      fetchReview(own, query),
      fetchLimitBreaches(own, query),
    ]);
    return { days, review, breaches, isWhole };
  }

  return useSWR(token ? ['history', token, visit, query] : null, ([, own]) => read(own), {
    dedupingInterval: 0,
    refreshInterval: (last?: History) => (last?.isWhole === false ? RESEND_MS : 0),
  });
}
