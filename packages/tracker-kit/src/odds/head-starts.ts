import { Lottery } from './draws.ts';
import type { Game } from './game.ts';
import { atZero, spreadSession } from './spread-session.ts';
import { Tally } from './tally.ts';

/** A cycle can lose any part of its capital, so the room for a loss is rounded down to these parts. */
const CYCLE_PARTS = [0.125, 0.25, 0.375, 0.5, 0.75, 0.9, 1];
const LEAST_CHANCE = 5e-6;
/** A head start is worked out briefly at first, and at length once it has been drawn from often. */
const STATES = { brief: 6000, long: 200_000 };
const OFTEN = 20_000;

/**
 * Where a session stands when it has ended, or first comes near a limit of the day, with exact chances.
 * One draw from it replaces all the trades up to there, and loses nothing by that.
 */
export interface HeadStart {
  cells: Int32Array;
  results: Float64Array;
  lottery: Lottery;
  /** Of the results. */
  mean: number;
}

const headStartOf = (cells: number[], results: number[], chances: number[]): HeadStart => ({
  cells: new Int32Array(cells),
  results: new Float64Array(results),
  lottery: new Lottery(chances),
  mean: results.reduce((sum, result, index) => sum + result * chances[index]!, 0),
});

function headStartWithin(game: Game, limit: number, target: number, mostStates: number): HeadStart {
  const [cells, results, chances]: [number[], number[], number[]] = [[], [], []];
  const put = (cell: number, result: number, chance: number): void => {
    cells.push(cell);
    results.push(result);
    chances.push(chance);
  };
  const { table } = game;
  const ended = new Tally();
  // No trade follows the last cell, so it stands for every ended session.
  const endedCell = table.cells.length - 1;
  spreadSession(
    { ...game, limit, target },
    {
      starts: atZero(),
      leastChance: LEAST_CHANCE,
      mostStates,
      onHalt: (_halt, result, cell, chance) =>
        table.stakeAt(cell, result) > 0 ? put(cell, result, chance) : ended.add(result, 0, chance),
    },
  );
  // In order of result, so that evenly spread draws give evenly spread results.
  const order = Array.from({ length: ended.size }, (_, index) => index);
  for (const index of order.sort((a, b) => ended.firsts[a]! - ended.firsts[b]!)) {
    put(endedCell, ended.firsts[index]!, ended.chances[index]!);
  }
  return headStartOf(cells, results, chances);
}

/** Gives the head start that is safe for a session that begins at a profit. */
export function headStartsOf(game: Game): (profit: number) => HeadStart {
  const { losses, isCycle, staking } = game.table;
  const rooms = isCycle ? CYCLE_PARTS.map((part) => Math.floor(part * losses[0]!)) : losses;
  // Rounding can take an open cycle a little past its gain.
  const rise = Number(staking.gain) * (isCycle ? 2 : 1);
  const none = headStartOf([0], [0], [1]);
  const uses = new Int32Array(rooms.length);
  const made: HeadStart[] = [];

  return (profit) => {
    let level = rooms.length - 1;
    while (level >= 0 && rooms[level]! > game.limit + profit) level--;
    if (level < 0 || profit + rise > game.target) return none;
    const used = uses[level]!++;
    if (used === 0 || used === OFTEN) {
      made[level] = headStartWithin(game, rooms[level]!, rise, used ? STATES.long : STATES.brief);
    }
    return made[level]!;
  };
}
