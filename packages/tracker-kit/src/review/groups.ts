import { weekdayOf } from '../dates.ts';
import { LAPSES, type ReviewedTrade } from './reviewed-trades.ts';

/** What results are broken down by. In each, every trade is in exactly one group. */
export const DIMENSIONS = ['asset', 'hour', 'weekday', 'payout', 'step', 'method'] as const;

export type Dimension = (typeof DIMENSIONS)[number];

/** A trade is on its plan, off it or without one. One that is off it has one lapse or more too. */
export const CONDUCTS = ['on_plan', 'off_plan', ...LAPSES, 'no_plan'] as const;

export type Conduct = (typeof CONDUCTS)[number];

/** The key of the trades that do not say: with no asset, no time or no plan. */
export const UNKNOWN = 'none';
/** The key of the groups that were too many to keep apart. */
export const POOLED = '*';

/** A payout group is this many points wide, and its key is where it starts. */
export const PAYOUT_BAND = 5;

/** Every zone is a whole number of these from UTC, so each lies within one hour of any clock. */
export const QUARTER_HOUR = 900_000;

/** The groups that a trade is in wherever it is looked at from. */
export const KEY_OF = {
  asset: ({ mark }) => mark.asset ?? UNKNOWN,
  quarter: ({ mark }) =>
    mark.at ? String(Math.floor(Date.parse(mark.at) / QUARTER_HOUR)) : UNKNOWN,
  payout: ({ payout }) => String(Math.floor(Number(payout) / 100 / PAYOUT_BAND) * PAYOUT_BAND),
  step: ({ plan }) => String(plan?.step ?? UNKNOWN),
  method: ({ plan }) => plan?.method ?? UNKNOWN,
} satisfies Record<string, (trade: ReviewedTrade) => string>;

export function conductsOf({ plan }: ReviewedTrade): Conduct[] {
  if (!plan) return ['no_plan'];
  return plan.lapses.length === 0 ? ['on_plan'] : ['off_plan', ...plan.lapses];
}

const QUARTERS_IN_A_DAY = 96;

/** Gives the hour, `0` to `23`, of a quarter's key. Throws for a zone that is not known. */
export function hoursIn(timeZone: string): (quarter: string) => string {
  const clock = new Intl.DateTimeFormat(undefined, {
    timeZone,
    timeStyle: 'short',
    hourCycle: 'h23',
    numberingSystem: 'latn',
  });
  const ask = (quarter: number): number => {
    const parts = clock.formatToParts(quarter * QUARTER_HOUR);
    const read = (type: string): number => Number(parts.find((part) => part.type === type)?.value);
    return read('hour') * 4 + Math.floor(read('minute') / 15);
  };
  // Intl is slow, so it is asked about each midnight, and about a quarter only if the clocks moved.
  const midnights = new Map<number, number>();
  const atMidnight = (day: number): number => {
    const known = midnights.get(day) ?? ask(day * QUARTERS_IN_A_DAY);
    midnights.set(day, known);
    return known;
  };
  return (key) => {
    if (key === UNKNOWN || key === POOLED) return UNKNOWN;
    const quarter = Number(key);
    const day = Math.floor(quarter / QUARTERS_IN_A_DAY);
    const start = atMidnight(day);
    const local =
      start === atMidnight(day + 1) ? start + quarter - day * QUARTERS_IN_A_DAY : ask(quarter);
    return String(Math.floor(local / 4) % 24);
  };
}

/** What a list of trades is narrowed by: a group's key for each that is given. */
export const TRADE_FILTERS = [...DIMENSIONS, 'conduct', 'outcome', 'direction'] as const;

export type TradeFilter = { [Name in (typeof TRADE_FILTERS)[number]]?: string | undefined };

/** Tells whether a trade of a date passes every filter, by the same keys that group it. */
export function tradeMatcher(
  filter: TradeFilter,
  timeZone: string,
): (date: string, trade: ReviewedTrade) => boolean {
  const hourOf = hoursIn(timeZone);
  const given = TRADE_FILTERS.filter((name) => filter[name] !== undefined);
  return (date, trade) =>
    given.every((name) => {
      const key = filter[name];
      if (name === 'conduct') return conductsOf(trade).some((conduct) => conduct === key);
      if (name === 'weekday') return weekdayOf(date) === key;
      if (name === 'hour') return hourOf(KEY_OF.quarter(trade)) === key;
      if (name === 'outcome' || name === 'direction') return trade[name] === key;
      return KEY_OF[name](trade) === key;
    });
}
