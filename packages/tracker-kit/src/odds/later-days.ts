import { fromCents, toCents } from '../money.ts';
import { MONEY } from '../read-decimal.ts';
import type { DaySettings } from '../settings.ts';
import { termsOf, WHOLE } from '../staking/staking.ts';
import { Lottery, seededRandom } from './draws.ts';
import type { Endings } from './ends.ts';
import type { Game } from './game.ts';
import { SessionTable, TRADE } from './session-table.ts';

/** From a lot of this many stake steps, rounding hardly shapes a day, so it can be scaled. */
const FINE_STEPS = 100;
/** A month of longer days would take seconds to play ten thousand times. */
const MOST_TRADES_A_DAY = 100;
const TRIAL_DAYS = 200;

/** Draws the profit of a day that opens on a balance, both in cents. */
type DayDraw = (balance: number) => number;

function playDay({ table, chance, sessions, target, limit }: Game, random: () => number): number {
  let profit = 0;
  for (let session = 1; session <= sessions; session++) {
    const start = profit;
    for (let cell = 0, stake; (stake = table.stakeAt(cell, profit - start)) > 0;) {
      if (profit >= target || stake - profit > limit) return profit;
      const won = random() < chance;
      profit += won ? table.gainOf(stake) : -stake;
      cell += TRADE + Number(won);
    }
  }
  return profit;
}

function isQuickToPlay(game: Game): boolean {
  const random = seededRandom();
  let trades = 0;
  for (let day = 0; day < TRIAL_DAYS; day++) playDay(game, () => (trades++, random()));
  return trades <= MOST_TRADES_A_DAY * TRIAL_DAYS;
}

/** Each day is planned on its own balance, with a lot of at least one step, and played trade by trade. */
function playedDays(plan: DaySettings, first: Game, opening: number): DayDraw {
  const random = seededRandom();
  const { step, lot } = termsOf(plan);
  const stopLoss = plan.stop_loss === '' ? Infinity : Number(toCents(plan.stop_loss));
  const [percent, perStep] = [Number(toCents(plan.mode_perc)), Number(step * WHOLE)];
  const tables: SessionTable[] = [];
  const tableOf = (steps: number): SessionTable =>
    (tables[steps] ??= new SessionTable({
      ...plan,
      init_balance: fromCents(BigInt(steps) * step),
      mode_perc: '100',
    }));

  return (balance) => {
    const steps = Math.max(1, Math.round((balance * percent) / perStep));
    const table = tableOf(Math.min(steps, FINE_STEPS));
    const scale = Math.max(1, steps / FINE_STEPS);
    const target = Math.max(1, Math.round((first.target * balance) / (opening * scale)));
    const sessions = Math.ceil(target / Math.max(1, Number(table.staking.gain)));
    // Shrunk with the balance, a stop loss would soon be under a lot that cannot shrink, and end all trading.
    const stop = (stopLoss * Number(table.staking.lot)) / Number(lot);
    const limit = Math.min(stop, balance / scale);
    return playDay({ table, chance: first.chance, sessions, target, limit }, random) * scale;
  };
}

function scaledDays({ profits, chances }: Endings, opening: number): DayDraw {
  const [lottery, random] = [new Lottery(chances), seededRandom()];
  return (balance) => profits[lottery.pick(random())]! * (balance / opening);
}

/**
 * Draws the close of a day from its opening balance, in cents. A stake cannot shrink below the broker's
 * step, so a small account risks a growing share as it loses, which scaling day one would hide.
 * @param endings Those of `game`, which is the plan's first day.
 */
export function laterDays(
  plan: DaySettings,
  game: Game,
  endings: Endings,
): (balance: number) => number {
  const opening = Number(toCents(plan.init_balance));
  const { lot, step } = game.table.staking;
  const profitOn =
    lot / step < FINE_STEPS && isQuickToPlay(game)
      ? playedDays(plan, game, opening)
      : scaledDays(endings, opening);
  const largestPlanned = Number(MONEY[1]);
  return (balance) => balance + Math.round(profitOn(Math.min(balance, largestPlanned)));
}
