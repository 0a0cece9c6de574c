export const ENDS = ['target', 'short', 'stopped'] as const;

export type End = (typeof ENDS)[number];

/** The days that come to one end. */
export class EndTotal {
  weight = 0;
  /** Each day's profit times its weight, added up. */
  profit = 0;

  add(profit: number, weight: number): void {
    this.weight += weight;
    this.profit += profit * weight;
  }
}

export const noEnds = (): Record<End, EndTotal> => ({
  target: new EndTotal(),
  short: new EndTotal(),
  stopped: new EndTotal(),
});

/** How a game's days end. The weights of the ends add up to 1, as do the `chances` of the `profits`. */
export interface Endings {
  ends: Record<End, EndTotal>;
  profits: ArrayLike<number>;
  chances: ArrayLike<number>;
  /** A loss that no day can pass. */
  worst: number;
  /** How far the played days' draws came out above their known means, for each day. */
  luck?: number;
  /** How many days were played, or null when every possible one was counted. */
  days: number | null;
}
