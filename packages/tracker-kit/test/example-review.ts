import {
  addDays,
  figuresOf,
  listedTrade,
  pinMarks,
  Reviewer,
  reviewedTrades,
} from '../src/index.ts';
import type { AnyMark } from '../src/index.ts';
import { settingsOf } from './example-days.ts';
import { seededRandom } from './seeded-days.ts';

/** Each asset with its chance of a win and its trades a day: one good, one bad, one even, one rare. */
const ASSETS = [
  ['EUR/USD OTC', 0.75, 8],
  ['GBP/JPY OTC', 0.25, 6],
  ['Volatility 10 (1s) Index', 0.56, 5],
  ['Gold', 0.9, 1],
] as const;

const random = seededRandom(14);
const plan = settingsOf({ max_steps: 2, target: '20', stop_loss: '40' });

const days = Array.from({ length: 10 }, (_, offset) => {
  const date = addDays('2026-05-04', offset);
  const trades = ASSETS.flatMap((asset) => Array.from({ length: asset[2] }, () => asset));
  const marks = trades.map(([asset, chance], index): AnyMark => ({
    asset,
    at: new Date(Date.parse(`${date}T09:00:00Z`) + index * 35 * 60_000).toISOString(),
    marking_type: random() < chance ? 'complete' : 'loss',
    direction: index % 3 ? 'up' : 'down',
    ...(index === 17 && { stake: '25' }),
  }));
  return { ...plan, date, marks: pinMarks(plan, marks) };
});

const reviewer = new Reviewer('UTC');
for (const day of days) reviewer.add(day.date, figuresOf(day));

/** Ten example days of twenty trades. */
export const exampleReview = reviewer.review();

/** The last few trades of the last two of those days, newest first. */
export const exampleTrades = days
  .slice(-2)
  .flatMap((day) =>
    reviewedTrades(day)
      .slice(-4)
      .map((trade) => listedTrade(day.date, trade)),
  )
  .reverse();
