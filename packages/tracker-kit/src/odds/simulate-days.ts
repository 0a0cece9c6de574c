import { fractionOf, GOLDEN, seededRandom } from './draws.ts';
import { ENDS, noEnds, type Endings } from './ends.ts';
import type { Game } from './game.ts';
import { headStartsOf, type HeadStart } from './head-starts.ts';
import { TRADE } from './session-table.ts';
import { sortCents } from './sort-cents.ts';

/** The effort to spend, counted in trades rather than by a clock, so that every machine agrees. */
const EFFORT = 2_500_000;
/** Sorting a day among the others and drawing its head start cost about as much as this many trades. */
const EFFORT_PER_SESSION = 5;
const TRIAL_DAYS = 400;
/** Over three standard errors of a chance that the trial finds. */
const TRIAL_ERROR = 0.08;
const MOST_DAYS = 100_000;
/** A prime, so that any stride visits each part of a block once. */
const BLOCK = 31;

/** Plays many days side by side, one session at a time. */
class Crowd {
  effort = 0;
  /** How far all the draws together came out above their known means. */
  luck = 0;
  readonly ends = noEnds();
  /** The days that go on to the next session fill this from the front, and ended ones from the back. */
  readonly profits: Float64Array;
  private carried: number;
  private firstEnded: number;
  /** Of each day whose session is open: the profit it began with, its cell and its result. */
  private readonly starts: Float64Array;
  private readonly cells: Int32Array;
  private readonly results: Float64Array;
  /** By cell: its last draw, the stride to its next, and the draws left in its block. */
  private readonly dials: Float64Array;
  private readonly game: Game;
  private readonly random = seededRandom();

  constructor(game: Game, days: number, headStartAt: (profit: number) => HeadStart) {
    this.game = game;
    this.carried = this.firstEnded = days;
    this.profits = new Float64Array(days);
    this.starts = new Float64Array(days);
    this.cells = new Int32Array(days);
    this.results = new Float64Array(days);
    this.dials = new Float64Array(3 * game.table.cells.length);
    for (let session = 1; session <= game.sessions && this.carried > 0; session++) {
      let open = this.openSessions(headStartAt);
      while (open > 0) open = this.tradeOnce(open);
    }
    for (const profit of this.profits.subarray(0, this.carried)) {
      this.ends.short.add(profit, 1 / days);
    }
  }

  /**
   * Days of like profit get draws that lie far apart. Each day is still a fair one, but their luck
   * evens out, which leaves far less noise than independent days would.
   */
  private openSessions(headStartAt: (profit: number) => HeadStart): number {
    const open = this.carried;
    this.starts.set(this.profits.subarray(0, open));
    sortCents(this.starts.subarray(0, open), this.results.subarray(0, open));
    let draw = this.random();
    for (let day = 0; day < open; day++) {
      const { cells, results, lottery, mean } = headStartAt(this.starts[day]!);
      draw = fractionOf(draw + GOLDEN);
      const index = lottery.pick(draw);
      this.cells[day] = cells[index]!;
      this.results[day] = results[index]!;
      this.luck += results[index]! - mean;
    }
    this.carried = 0;
    this.effort += EFFORT_PER_SESSION * open;
    return open;
  }

  /** One trade of every open session: the processor overlaps these, which it cannot within one day. */
  private tradeOnce(open: number): number {
    const { starts, cells, results, profits, ends } = this;
    const weight = 1 / profits.length;
    const { table, chance, target, limit } = this.game;
    let [stillOpen, luck] = [0, 0];
    for (let day = 0; day < open; day++) {
      const start = starts[day]!;
      const cell = cells[day]!;
      const result = results[day]!;
      const profit = start + result;
      const stake = table.stakeAt(cell, result);
      if (profit >= target) {
        ends.target.add(profit, weight);
        profits[--this.firstEnded] = profit;
      } else if (stake === 0) {
        profits[this.carried++] = profit;
      } else if (stake - profit > limit) {
        ends.stopped.add(profit, weight);
        profits[--this.firstEnded] = profit;
      } else {
        // Arithmetic in place of a branch, which would be guessed wrongly half of the time.
        const won = Math.ceil(chance - this.drawAt(cell));
        starts[stillOpen] = start;
        cells[stillOpen] = cell + TRADE + won;
        const swing = table.gainOf(stake) + stake;
        results[stillOpen++] = result + won * swing - stake;
        luck += (won - chance) * swing;
      }
    }
    this.luck += luck;
    this.effort += stillOpen;
    return stillOpen;
  }

  /** Each block of draws at a cell is spread evenly from 0 to 1, in a random order. */
  private drawAt(cell: number): number {
    const { dials } = this;
    const at = 3 * cell;
    if (dials[at + 2]!-- === 0) {
      dials[at] = this.random();
      dials[at + 1] = (1 + Math.floor(this.random() * (BLOCK - 1))) / BLOCK;
      dials[at + 2] = BLOCK - 1;
    }
    return (dials[at] = fractionOf(dials[at]! + dials[at + 1]!));
  }
}

/** Enough for a margin under one point, if the trial is a guide. Past 50 sessions, fewer. */
function daysNeeded(trial: Crowd, sessions: number): number {
  const likeliest = Math.max(...ENDS.map((end) => trial.ends[end].weight));
  const nearerHalf = Math.max(0.5, likeliest - TRIAL_ERROR);
  return Math.ceil(40_000 * nearerHalf * (1 - nearerHalf) * Math.min(1, 50 / sessions));
}

/** The endings of as many seeded days as the effort allows. */
export function simulateDays(game: Game): Endings {
  const headStartAt = headStartsOf(game);
  const isCertain = game.chance === 0 || game.chance === 1;
  const trial = new Crowd(game, TRIAL_DAYS, headStartAt);
  const affordable = Math.min(MOST_DAYS, Math.floor((EFFORT * TRIAL_DAYS) / trial.effort));
  const crowd = isCertain
    ? trial
    : new Crowd(game, Math.max(affordable, daysNeeded(trial, game.sessions)), headStartAt);
  const days = crowd.profits.length;
  return {
    ends: crowd.ends,
    profits: crowd.profits,
    chances: new Float64Array(days).fill(1 / days),
    worst: Math.min(game.limit, game.sessions * game.table.losses.at(-1)!),
    luck: crowd.luck / days,
    days: isCertain ? null : days,
  };
}
