import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dayOf, settingsOf } from '../../test/example-days.ts';
import { periodRange, recordOf, statisticsOf, type AnyMark } from '../index.ts';
import { edgeOf } from './edge.ts';
import { hoursIn, QUARTER_HOUR } from './groups.ts';
import { figuresOf, Reviewer } from './review.ts';
import { reviewedTrades, type ReviewedDay } from './reviewed-trades.ts';
import { weekTotals } from './weeks.ts';

const won = (stake?: string, more = {}): AnyMark => ({ marking_type: 'complete', stake, ...more });
const lost = (stake?: string, more = {}): AnyMark => ({ marking_type: 'loss', stake, ...more });

function reviewOf(day: ReviewedDay) {
  const reviewer = new Reviewer('UTC');
  reviewer.add('2026-05-18', JSON.parse(JSON.stringify(figuresOf(day))));
  return reviewer.review();
}

const lapsesOf = (day: ReviewedDay) => reviewedTrades(day).map(({ plan }) => plan?.lapses.join());

test('a trade is judged by the suggestion, stop loss and target that stood before it', () => {
  const plan = settingsOf({ target: '10', stop_loss: '30' });
  const marks = [won('7'), won('7.01'), lost('7'), lost('50'), won('5')];
  expect(lapsesOf({ ...plan, marks })).toEqual([
    '',
    'above_suggestion',
    'past_target',
    'above_suggestion,past_stop_loss,past_target',
    'past_stop_loss,past_target',
  ]);
  expect(reviewOf({ ...plan, marks }).conduct.map(({ key, result }) => [key, result])).toEqual([
    ['on_plan', '5.60'],
    ['off_plan', '-47.39'],
    ['above_suggestion', '-44.39'],
    ['past_stop_loss', '-46.00'],
    ['past_target', '-53.00'],
  ]);
});

test('a change of plan counts from its time, for the target and the method', () => {
  const at = (hour: number) => ({ at: `2026-05-18T${hour}:00:00Z` });
  const day = {
    ...settingsOf({ max_steps: 1 }),
    earlier_plans: [{ until: at(12).at, settings: settingsOf({ target: '5' }) }],
    marks: [won('7', at(10)), won('7', at(11)), won('7', at(13))],
  };
  expect(lapsesOf(day)).toEqual(['', 'past_target', '']);
  expect(reviewOf(day).by.method).toMatchObject([
    { key: 'ladder', wins: 2 },
    { key: 'flat', wins: 1 },
  ]);
});

test('what the trader marks on an imported day is judged by the plan on screen', () => {
  const marks = [{ ...lost('7'), imported: true }, lost('900')];
  expect(reviewOf({ ...settingsOf(), imported: true, marks }).conduct).toMatchObject([
    { key: 'off_plan', result: '-900.00' },
    { key: 'above_suggestion', result: '-900.00' },
    { key: 'no_plan', result: '-7.00' },
  ]);
});

test('the trades that an import made a day of are judged by no plan', () => {
  const marks = [{ ...lost('900'), imported: true }];
  const { conduct, by } = reviewOf({ ...settingsOf(), imported: true, marks });
  expect([conduct, by.step, by.method]).toMatchObject([
    [{ key: 'no_plan', result: '-900.00' }],
    [{ key: 'none' }],
    [{ key: 'none' }],
  ]);
});

test('a win rate above break-even that lost money shows the gain that flat stakes would have made', () => {
  const day = dayOf('wwwwwlllx');
  expect(day.profit).toBe('-30.19');
  expect(reviewOf(day).flat).toEqual({ stake: '7.00', result: '7.00' });
});

test('assets past the limit are pooled, and none of their money is lost', () => {
  const marks = Array.from({ length: 350 }, (_, index) => lost('1', { asset: `A${index}` }));
  const { asset } = reviewOf({ ...settingsOf(), marks }).by;
  expect([asset.length, asset.at(-1)]).toMatchObject([301, { key: '*', result: '-50.00' }]);
});

test.each([
  [9, 1, 'few'],
  [60, 40, 'unclear'],
  [66, 34, 'above'],
  [45, 55, 'below'],
])('%i wins and %i losses at 80 %% are %s', (wins, losses, verdict) => {
  const payout_total = String(80 * (wins + losses));
  expect(edgeOf({ key: '', wins, losses, ties: 40, result: '0', payout_total })).toMatchObject({
    verdict,
    break_even_percent: '55.56',
  });
});

test.each(['America/Chicago', 'Asia/Kathmandu', 'Australia/Lord_Howe', 'Pacific/Kiritimati'])(
  'a trade is in the hour that a clock in %s showed, also where the clocks change',
  (timeZone) => {
    const hourOf = hoursIn(timeZone);
    const clock = new Intl.DateTimeFormat('en', { timeZone, hour: 'numeric', hourCycle: 'h23' });
    const changes = fc.constantFrom('2026-03-07', '2026-04-03', '2026-10-02', '2026-10-31');
    fc.assert(
      fc.property(changes, fc.nat(3 * 24 * 60), (date, minutes) => {
        const at = Date.parse(date) + minutes * 60_000;
        expect(Number(hourOf(String(Math.floor(at / QUARTER_HOUR))))).toBe(
          Number(clock.format(at)),
        );
      }),
      { seed: 14, numRuns: 400 },
    );
  },
);

test('a planned day with no trades is neither the worst day nor a week', () => {
  const days = [recordOf('2026-05-01', dayOf('w')), recordOf('2026-05-04', dayOf(''))];
  expect(statisticsOf(days).worst_day).toEqual({ date: '2026-05-01', profit: '5.60' });
  expect(statisticsOf(days.slice(1)).worst_day).toBeNull();
  expect(weekTotals(days, periodRange('Month', '2026-05-01'))).toEqual([
    { from: '2026-05-01', to: '2026-05-02', profit: '5.60', trades: 1 },
  ]);
});

test('the first and the last week end where dates do', () => {
  expect(periodRange('Week', '1970-01-01')).toEqual({ from: '1970-01-01', to: '1970-01-03' });
  expect(periodRange('Week', '2999-12-31').to).toBe('2999-12-31');
});
