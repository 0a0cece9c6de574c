import { noEnds, type Endings } from './ends.ts';
import type { Game } from './game.ts';
import { atZero, spreadSession } from './spread-session.ts';
import { Tally } from './tally.ts';

const MOST_STATES = 120_000;

/**
 * The exact endings, or null where the states are too many. Days with no chance at this win rate are
 * followed too, so that the worst day does not depend on it.
 */
export function countDays(game: Game): Endings | null {
  const endings = new Tally();
  const ends = noEnds();
  let lowest = 0;
  let starts = atZero();
  let statesLeft = MOST_STATES;

  for (let session = 1; session <= game.sessions && starts.size > 0; session++) {
    const carried = new Tally();
    statesLeft -= spreadSession(game, {
      starts,
      leastChance: 0,
      mostStates: statesLeft,
      onHalt(halt, profit, _cell, chance) {
        if (halt === 'ended' && session < game.sessions) return carried.add(profit, 0, chance);
        if (halt === 'target') ends.target.add(profit, chance);
        else if (halt === 'ended') ends.short.add(profit, chance);
        else ends.stopped.add(profit, chance);
        lowest = Math.min(lowest, profit);
        return endings.add(profit, 0, chance);
      },
    });
    if (statesLeft < 0) return null;
    starts = carried;
  }

  return {
    ends,
    profits: endings.firsts.subarray(0, endings.size),
    chances: endings.chances.subarray(0, endings.size),
    worst: -lowest,
    days: null,
  };
}
