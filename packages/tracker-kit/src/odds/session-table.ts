import { percentOf } from '../money.ts';
import type { DaySettings } from '../settings.ts';
import { masaniello } from '../staking/masaniello.ts';
import { stakingOf } from '../staking/methods.ts';
import { afterTrade, NO_TRADES, type Progress, type Staking } from '../staking/staking.ts';

/**
 * A session's trades and wins are one number, its cell: `trades * TRADE + wins`. A loss adds `TRADE`
 * to it, and a win one more.
 */
export const TRADE = 64;

/** A few times the most that rounding can move a product of doubles, as a part of it. */
const ROUNDING = 2e-15;

const progressAt = (cell: number, result: number): Progress => ({
  ...NO_TRADES,
  trades: Math.floor(cell / TRADE),
  wins: cell % TRADE,
  result: BigInt(result),
});

/**
 * A plan's stakes, read once from its staking method, so that millions of trades can be played without
 * BigInt. Amounts are whole cents. A stake that is placed is at most the balance plus the target, which
 * keeps it, times the payout, below 2^53.
 */
export class SessionTable {
  readonly staking: Staking;
  readonly isCycle: boolean;
  /** By cell, the stake, or for a cycle the part of the capital that is staked. 0 once it has ended. */
  readonly cells: Float64Array;
  /** Each loss that a session can come to, in rising order. For a cycle, the largest only. */
  readonly losses: number[];
  private readonly lot: number;
  private readonly step: number;
  private readonly payout: number;

  constructor(settings: DaySettings) {
    this.staking = stakingOf(settings);
    this.isCycle = settings.method === 'masaniello';
    this.cells = new Float64Array((this.staking.steps + 1) * TRADE);
    this.lot = Number(this.staking.lot);
    this.step = Number(this.staking.step);
    this.payout = Number(this.staking.payout);
    this.losses = this.isCycle ? this.readCycle() : this.readRun(NO_TRADES).sort((a, b) => a - b);
  }

  /** The stake due, or 0 when the session has ended. */
  stakeAt(cell: number, result: number): number {
    const part = this.cells[cell]!;
    if (!this.isCycle || part === 0) return part;
    const capital = this.lot + result;
    if (capital < this.step) return 0;
    const steps = (capital * part) / this.step;
    if (steps < 1) return this.step;
    const whole = Math.floor(steps);
    // So near a whole number of steps, a double may be on the wrong side of it.
    const isUnsure = Math.abs(steps - whole - 0.5) > 0.5 - steps * ROUNDING && part !== 1;
    return isUnsure ? this.exactStake(cell, result) : whole * this.step;
  }

  gainOf(stake: number): number {
    return Math.floor((stake * this.payout + 5000) / 10_000);
  }

  private exactStake(cell: number, result: number): number {
    return Number(this.staking.stake(progressAt(cell, result), this.staking.payout));
  }

  /** Outside a cycle, only one order of trades leads to each cell. */
  private readRun(progress: Progress): number[] {
    const { staking } = this;
    if (progress.trades > 0 && staking.ending(progress)) return [];
    const stake = staking.stake(progress, staking.payout);
    this.cells[progress.trades * TRADE + progress.wins] = Number(stake);
    return [
      Number(stake - progress.result),
      ...this.readRun(afterTrade(progress, stake, -stake, false)),
      ...this.readRun(afterTrade(progress, stake, percentOf(stake, staking.payout), true)),
    ];
  }

  private readCycle(): number[] {
    const cycle = masaniello(this.staking);
    for (let trades = 0; trades < cycle.steps; trades++) {
      for (let wins = 0; wins <= trades; wins++) {
        if (cycle.ending({ ...NO_TRADES, trades, wins })) continue;
        const [above, below] = cycle.partStaked(trades, wins);
        this.cells[trades * TRADE + wins] = Number(above) / Number(below);
      }
    }
    return [this.lot];
  }
}
