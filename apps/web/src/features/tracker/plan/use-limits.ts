import {
  judgeDay,
  limitWarnings,
  stampAfter,
  type DatedLimits,
  type LimitStanding,
  type RecordedDay,
} from '@app/tracker-kit';
import { wordLimitWarning, type WordedLimitWarning } from '@app/tracker-kit/react';
import { useEffect, useMemo, useState } from 'react';
import { useLimitHistory } from '../../../api/resources/limits.ts';
import { useAccount } from '../../../offline/use-account.ts';
import { useWeekSoFar } from './use-week-so-far.ts';

export interface DayLimits extends LimitStanding {
  /** What the trader's own limits have against placing this stake now. */
  warningFor: (stake: string) => WordedLimitWarning | null;
}

const NEVER_SET: DatedLimits[] = [];
const RECHECK_MS = 60_000;

/** Draws again as an instant passes. Timers sleep with a phone, so a long wait is made of short ones. */
function useRedrawAt(instant: string | null | undefined): void {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const wait = instant ? Date.parse(instant) - Date.now() : 0;
    if (wait <= 0) return undefined;
    const timer = setTimeout(() => setTurn(turn + 1), Math.min(wait, RECHECK_MS));
    return () => clearTimeout(timer);
  }, [instant, turn]);
}

/** One date of the chosen account, held against the trader's own limits. It needs no network. */
export function useLimits(date: string, day: RecordedDay | null | undefined): DayLimits {
  const { currency } = useAccount();
  const history = useLimitHistory().history ?? NEVER_SET;
  const hasWeekly = history.some(({ weekly_loss }) => weekly_loss !== null);
  const carried = useWeekSoFar(date, hasWeekly);
  const standing = useMemo(() => judgeDay(day ?? null, history, carried), [day, history, carried]);
  useRedrawAt(standing.pause?.until);

  return {
    ...standing,
    warningFor(stake) {
      if (!day) return null;
      const [warning] = limitWarnings(standing, history, stake, stampAfter(day, Date.now()));
      return warning ? wordLimitWarning(warning, currency) : null;
    },
  };
}
