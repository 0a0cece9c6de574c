import type { SessionStatus } from '../day.ts';
import { divideUp, percentOf } from '../money.ts';
import type { DaySettings, Method } from '../settings.ts';
import { masaniello } from './masaniello.ts';
import {
  afterTrade,
  atLeastAStep,
  nearestStep,
  NO_TRADES,
  termsOf,
  WHOLE,
  type Progress,
  type Staking,
  type Terms,
} from './staking.ts';

const atFirstWin =
  (steps: number) =>
  ({ wins, trades }: Progress): SessionStatus | null => {
    if (wins > 0) return 'completed';
    return trades >= steps ? 'exited' : null;
  };

/** After a loss, multiplies the stake that was really placed. */
function ladder(terms: Terms): Staking {
  const { lot, multiplier, step } = terms;
  return {
    ...terms,
    gain: percentOf(lot, terms.payout),
    stake: ({ trades, lastStake }) =>
      trades === 0 ? lot : atLeastAStep(nearestStep(lastStake * multiplier, 100n, step), step),
    ending: atFirstWin(terms.steps),
  };
}

/** After a loss, stakes just enough for a win to clear the session and make its gain. */
function recover(terms: Terms): Staking {
  const { lot, step } = terms;
  const gain = percentOf(lot, terms.payout);
  return {
    ...terms,
    gain,
    stake: ({ trades, result }, payout) =>
      trades === 0 ? lot : divideUp((gain - result) * WHOLE, payout * step) * step,
    ending: atFirstWin(terms.steps),
  };
}

/** The stakes of a session whose trades are all won, or all lost, and what it comes to. */
export function runOf(
  staking: Omit<Staking, 'gain'>,
  won: boolean,
): { stakes: bigint[]; result: bigint } {
  const stakes: bigint[] = [];
  let progress = NO_TRADES;
  do {
    const stake = staking.stake(progress, staking.payout);
    stakes.push(stake);
    progress = afterTrade(progress, stake, won ? percentOf(stake, staking.payout) : -stake, won);
  } while (!staking.ending(progress));
  return { stakes, result: progress.result };
}

/** After a win, stakes it again with its winnings. */
function soros(terms: Terms): Staking {
  const { lot, step, steps } = terms;
  const rules: Omit<Staking, 'gain'> = {
    ...terms,
    stake: ({ trades, lastStake, lastResult }) =>
      trades === 0 ? lot : atLeastAStep(nearestStep(lastStake + lastResult, 1n, step), step),
    ending({ wins, trades }) {
      if (wins < trades) return 'exited';
      return wins >= steps ? 'completed' : null;
    },
  };
  return { ...rules, gain: runOf(rules, true).result };
}

const BY_NAME: Record<Method, (terms: Terms) => Staking> = { ladder, recover, soros, masaniello };

export function stakingOf(settings: DaySettings): Staking {
  return BY_NAME[settings.method ?? 'ladder'](termsOf(settings));
}
