import type { Fault } from './fault.ts';
import { divideUp, percentOf } from './money.ts';
import { MAX_STAKE } from './read-decimal.ts';
import type { DaySettings } from './settings.ts';
import { targetAmount } from './sizing.ts';
import { masaniello } from './staking/masaniello.ts';
import { runOf, stakingOf } from './staking/methods.ts';
import { lotSize, NO_TRADES, termsOf } from './staking/staking.ts';

const MAX_SESSIONS = 1000n;

/** Why no session of this plan could be played. */
function stakingFault(settings: DaySettings): Fault | null {
  const terms = termsOf(settings);
  const lot = lotSize(settings.init_balance, settings.mode_perc);
  if (terms.lot === 0n && lot > 0n) {
    return { code: 'step_above_lot', field: 'stake_step', values: { lot } };
  }
  if (percentOf(terms.lot, terms.payout) < 1n) {
    return { code: 'gain_too_small', field: 'init_balance' };
  }
  if (settings.method !== 'masaniello') return null;

  if (terms.winsNeeded > terms.steps) {
    return { code: 'wins_above_trades', field: 'wins_needed', values: { most: terms.steps } };
  }
  const cycle = masaniello(terms);
  const isNothing = cycle.gain < 1n || cycle.formulaStake(NO_TRADES) === 0n;
  return isNothing ? { code: 'cycle_rounds_to_nothing', field: 'wins_needed' } : null;
}

/** The first limit that the settings break together, though each is right alone. */
export function planFault(settings: DaySettings): Fault | null {
  const unplayable = stakingFault(settings);
  if (unplayable) return unplayable;

  const target = targetAmount(settings);
  if (target < 1n) return { code: 'target_too_small', field: 'target' };

  const staking = stakingOf(settings);
  const sessions = divideUp(target, staking.gain);
  if (sessions > MAX_SESSIONS) {
    const values = { sessions: sessions * 100n, most: staking.gain * MAX_SESSIONS };
    return { code: 'too_many_sessions', field: 'target', values };
  }

  const stakes = [true, false].map((won) => runOf(staking, won).stakes);
  if (stakes.every((run) => run.reduce((sum, stake) => sum + stake) <= MAX_STAKE)) return null;
  const values = { most: MAX_STAKE };
  return settings.method
    ? { code: 'session_too_costly', field: 'max_steps', values }
    : { code: 'ladder_too_costly', field: 'm_multiplier', values };
}
