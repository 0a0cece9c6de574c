import { weekdayOf, WEEKDAYS } from '../dates.ts';
import { divideRounded, fromCents, percentOf, sumAmounts } from '../money.ts';
import { METHOD_CHOICES } from '../staking/method-choice.ts';
import {
  CONDUCTS,
  conductsOf,
  hoursIn,
  KEY_OF,
  POOLED,
  UNKNOWN,
  type Dimension,
} from './groups.ts';
import { reviewedTrades, type ReviewedDay, type ReviewedTrade } from './reviewed-trades.ts';
import { Tally, tradesIn, type Group, type Packed } from './tally.ts';

/** What a span of days teaches. */
export interface Review {
  /** The groups of each add up to the span's profit. */
  by: Record<Dimension, Group[]>;
  conduct: Group[];
  /** The same trades, each at the average stake that opened a session. Null without trades. */
  flat: { stake: string; result: string } | null;
}

/** How many trades a review is of, ties included, and what they came to. */
export function totalOf({ by }: Pick<Review, 'by'>): {
  trades: number;
  ties: number;
  result: string;
} {
  return {
    trades: by.weekday.reduce((sum, group) => sum + tradesIn(group), 0),
    ties: by.weekday.reduce((sum, group) => sum + group.ties, 0),
    result: sumAmounts(by.weekday.map(({ result }) => result)),
  };
}

type Stored = keyof typeof KEY_OF | 'conduct';

/** A day's part in any review, as plain JSON that holds in every time zone. */
export interface DayFigures extends Record<Stored, Packed[]> {
  /** Each trade's result as hundredths of a percent of its stake, added up. */
  returns: string;
  /** The stakes that opened a session: their count, and their sum in cents. */
  openings: [count: number, cents: string];
}

/** A win pays its payout, whatever rounding did to a small stake. */
function returnOf({ mark, payout, result, stake }: ReviewedTrade): bigint {
  return mark.marking_type === 'complete' ? payout : divideRounded(result * 10_000n, stake);
}

export function figuresOf(day: ReviewedDay): DayFigures {
  const trades = reviewedTrades(day);
  const by = (keyOf: (trade: ReviewedTrade) => string): Packed[] => {
    const tally = new Tally();
    for (const trade of trades) tally.count(keyOf(trade), trade);
    return tally.packed();
  };
  const conduct = new Tally();
  for (const trade of trades) for (const key of conductsOf(trade)) conduct.count(key, trade);
  // With no plan to say where a session opens, a stake that follows no loss stands for that.
  const openings = trades.filter(({ plan }, index) =>
    plan ? plan.step === 1 : trades[index - 1]?.outcome !== 'lost',
  );
  return {
    asset: by(KEY_OF.asset),
    quarter: by(KEY_OF.quarter),
    payout: by(KEY_OF.payout),
    step: by(KEY_OF.step),
    method: by(KEY_OF.method),
    conduct: conduct.packed(),
    returns: String(trades.reduce((sum, trade) => sum + returnOf(trade), 0n)),
    openings: [openings.length, String(openings.reduce((sum, { stake }) => sum + stake, 0n))],
  };
}

const isVague = ({ key }: Group): number => Number(key === UNKNOWN || key === POOLED);
const listedIn =
  (keys: readonly string[]) =>
  ({ key }: Group): number =>
    keys.indexOf(key);
const numbered = ({ key }: Group): number => Number(key);

function sorted(tally: Tally, rank: (group: Group) => number): Group[] {
  return tally.groups().sort((a, b) => isVague(a) - isVague(b) || rank(a) - rank(b) || 0);
}

/** Adds days up into a review, one at a time. Hours are those of `timeZone`. */
export class Reviewer {
  private readonly tallies = {
    asset: new Tally(),
    hour: new Tally(),
    weekday: new Tally(),
    payout: new Tally(),
    step: new Tally(),
    method: new Tally(),
    conduct: new Tally(),
  };
  private readonly hourOf: (quarter: string) => string;
  private returns = 0n;
  private openings = 0n;
  private opened = 0n;

  constructor(timeZone: string) {
    this.hourOf = hoursIn(timeZone);
  }

  add(date: string, figures: DayFigures): void {
    const { tallies } = this;
    for (const name of ['asset', 'payout', 'step', 'method', 'conduct'] as const) {
      for (const group of figures[name]) tallies[name].merge(group[0], group);
    }
    for (const group of figures.quarter) tallies.hour.merge(this.hourOf(group[0]), group);
    for (const group of figures.method) tallies.weekday.merge(weekdayOf(date), group);
    this.returns += BigInt(figures.returns);
    this.openings += BigInt(figures.openings[0]);
    this.opened += BigInt(figures.openings[1]);
  }

  review(): Review {
    const { tallies } = this;
    const stake = this.openings > 0n ? divideRounded(this.opened, this.openings) : null;
    return {
      by: {
        asset: sorted(tallies.asset, (group) => -tradesIn(group)),
        hour: sorted(tallies.hour, numbered),
        weekday: sorted(tallies.weekday, listedIn(WEEKDAYS)),
        payout: sorted(tallies.payout, numbered),
        step: sorted(tallies.step, numbered),
        method: sorted(tallies.method, listedIn(METHOD_CHOICES)),
      },
      conduct: sorted(tallies.conduct, listedIn(CONDUCTS)),
      flat:
        stake === null
          ? null
          : { stake: fromCents(stake), result: fromCents(percentOf(stake, this.returns)) },
    };
  }
}
