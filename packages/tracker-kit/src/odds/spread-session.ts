import type { Game } from './game.ts';
import { TRADE } from './session-table.ts';
import { Tally } from './tally.ts';

/** Why a way of playing a session is followed no further. */
export type Halt = 'target' | 'ended' | 'warning' | 'unlikely';

interface Spread {
  /** The profits that the session can begin with, as `firsts`. */
  starts: Tally;
  /** A state with a smaller chance halts as `unlikely`. */
  leastChance: number;
  mostStates: number;
  onHalt: (halt: Halt, profit: number, cell: number, chance: number) => void;
}

/**
 * Follows every way that one session can go, a trade at a time, joining the ways that meet.
 * @returns The states visited. Once they are more than `mostStates`, all that are left halt.
 */
export function spreadSession(
  { table, chance, target, limit }: Game,
  { starts, leastChance, mostStates, onHalt }: Spread,
): number {
  // A state is the day's profit, and the session's result and wins in one number.
  let [states, next] = [new Tally(), new Tally()];
  for (let index = 0; index < starts.size; index++) {
    states.add(starts.firsts[index]!, 0, starts.chances[index]!);
  }

  let visited = 0;
  for (let trades = 0; states.size > 0; trades++) {
    visited += states.size;
    const least = visited > mostStates ? Infinity : leastChance;
    for (let index = 0; index < states.size; index++) {
      const profit = states.firsts[index]!;
      const packed = states.seconds[index]!;
      const share = states.chances[index]!;
      const result = Math.floor(packed / TRADE);
      const cell = trades * TRADE + packed - result * TRADE;
      const stake = table.stakeAt(cell, result);
      if (profit >= target) onHalt('target', profit, cell, share);
      else if (stake === 0) onHalt('ended', profit, cell, share);
      else if (stake - profit > limit) onHalt('warning', profit, cell, share);
      else if (share < least) onHalt('unlikely', profit, cell, share);
      else {
        const gain = table.gainOf(stake);
        next.add(profit + gain, packed + gain * TRADE + 1, share * chance);
        next.add(profit - stake, packed - stake * TRADE, share * (1 - chance));
      }
    }
    [states, next] = [next, states];
    next.clear();
  }
  return visited;
}

/** The one start of a day: no profit, for certain. */
export function atZero(): Tally {
  const starts = new Tally();
  starts.add(0, 0, 1);
  return starts;
}
