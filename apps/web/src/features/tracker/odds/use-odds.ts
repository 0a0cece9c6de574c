import { settingsIn, type DaySettings } from '@app/tracker-kit';
import { useCallback, useSyncExternalStore } from 'react';
import { OddsJobs, type Answers, type Job } from './odds-jobs.ts';

const oddsJobs = new OddsJobs(
  () => new Worker(new URL('./odds-worker.ts', import.meta.url), { type: 'module' }),
);

export const retryOdds = (): void => oddsJobs.retry();

/** An answer for each plan. An answer is looked up by its question, so it is never a stale one. */
export function useOdds<Kind extends keyof Answers>(
  kind: Kind,
  plans: readonly DaySettings[],
  winPercent: string,
): (Answers[Kind] | 'waiting' | 'failed')[] {
  const jobs = plans.map((plan) =>
    JSON.stringify({ kind, settings: settingsIn(plan), winPercent } satisfies Job),
  );
  const all = jobs.join('\n');
  const watch = useCallback(
    (notify: () => void) => oddsJobs.watch(all.split('\n').filter(Boolean), notify),
    [all],
  );
  const states = (): ReturnType<OddsJobs['stateOf']>[] => jobs.map((job) => oddsJobs.stateOf(job));
  useSyncExternalStore(watch, () =>
    states()
      .map((state) => (typeof state === 'string' ? state : 'done'))
      .join(),
  );
  return states() as (Answers[Kind] | 'waiting' | 'failed')[];
}
