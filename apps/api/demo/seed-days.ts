import {
  addDays,
  applyChange,
  deriveDay,
  FIRST_ACCOUNT_ID,
  weekdayOf,
  wordFault,
  type DayChange,
  type DayLog,
  type MarkInput,
  type RecordedDay,
  type SettingsInput,
} from '@app/tracker-kit';
import { saveDay } from '../src/capabilities/tracker/days.ts';
import type { Database } from '../src/platform/database/tables.ts';
import { MINUTE } from '../src/platform/runtime/time.ts';

const WIN_RATE = 0.56;
const ASSETS = ['EUR/USD OTC', 'GBP/JPY OTC', 'EUR/USD', 'AUD/CAD OTC'];
const HOURS = [13, 12, 13, 10, 11];
/** One day a fortnight goes on when the plan says to stop, so that History has that to show. */
const LAPSE: MarkInput[] = [
  { marking_type: 'loss', stake: '20', broker_percent: '70' },
  { marking_type: 'complete', stake: '12', broker_percent: '92' },
];
const MODES = [
  { mode: 'MODERATE', mode_perc: '0.7' },
  { mode: 'SAFE', mode_perc: '0.4' },
] as const;
const USUAL = { target_type: '%', target: '2', broker_percent: '80', m_multiplier: '2.25' };

/** The practice account tries a method a day, in whole reais. */
const PRACTICE = { id: 'practice', name: 'Practice', currency: 'BRL', kind: 'demo' } as const;
const TRIED: SettingsInput[] = [
  { max_steps: 3 },
  { method: 'recover', max_steps: 4 },
  { method: 'soros', max_steps: 3 },
  { method: 'masaniello', mode_perc: '4', max_steps: 10, wins_needed: 5 },
  { max_steps: 1 },
];

/** Lehmer's generator: the demo tells the same story on every run. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

function changed(log: DayLog | null, change: DayChange): RecordedDay {
  const outcome = applyChange(log, change);
  if (!outcome.ok) throw new Error(wordFault(outcome.fault));
  return deriveDay(outcome.log);
}

/** Trades until the day is full or its target is reached, and leaves at the first warning. */
function play(
  date: string,
  settings: SettingsInput,
  random: () => number,
  opening: MarkInput[] = [],
  closing: MarkInput[] = [],
): RecordedDay {
  let day = changed(null, { type: 'plan', settings });
  const start = Date.parse(`${date}T${HOURS[Number(date.slice(8)) % HOURS.length]}:00:00Z`);
  const add = (mark: MarkInput): void => {
    const count = day.marks.length;
    const at = new Date(start + count * 3 * MINUTE).toISOString();
    const asset = ASSETS[day.session_statuses.length % ASSETS.length];
    const details = { id: `example-${count + 1}`, at, asset, direction: count % 3 ? 'up' : 'down' };
    day = changed(day, { type: 'add', mark: { ...details, ...mark } });
  };
  opening.forEach(add);
  while (day.next_stake !== null && !day.target_reached && !day.warning) {
    add({ marking_type: random() < WIN_RATE ? 'complete' : 'loss' });
  }
  if (day.warning && !day.target_reached) add({ marking_type: 'exit' });
  closing.forEach(add);
  return day;
}

async function seedPractice(db: Database, user_id: string, today: string): Promise<void> {
  await db
    .insertInto('trading_accounts')
    .values({ ...PRACTICE, user_id, position: 1 })
    .execute();
  const random = seededRandom(7);
  const openings: MarkInput[][] = [
    [{ marking_type: 'tie' }],
    [{ marking_type: 'cash', amount: '500' }],
    [{ marking_type: 'closed', returned: '12.40' }],
  ];
  let init_balance = '5000.00';
  for (const [index, method] of TRIED.entries()) {
    const date = addDays(today, index - TRIED.length);
    const settings = {
      ...MODES[0],
      ...USUAL,
      init_balance,
      stake_step: '1',
      stop_loss: '400',
      ...method,
    };
    const day = play(date, settings, random, openings[index]);
    await saveDay(db, { user_id, account_id: PRACTICE.id, date }, day);
    init_balance = day.current_balance;
  }
}

/** Records the `count` days before `today`, Sundays off, each opening on the last one's balance. */
export async function seedDays(
  db: Database,
  user_id: string,
  today: string,
  count: number,
): Promise<void> {
  // This seed ends close to even, as the odds say, rather than on a lucky run.
  const random = seededRandom(20_260_521);
  let init_balance = '1000.00';
  for (let daysAgo = count; daysAgo >= 1; daysAgo -= 1) {
    const date = addDays(today, -daysAgo);
    if (weekdayOf(date) === 'Sunday' && daysAgo > 1) continue;
    const mode = MODES[random() < 0.6 ? 0 : 1];
    const settings = { ...mode, ...USUAL, init_balance, stop_loss: '75' };
    const day = play(date, settings, random, [], daysAgo % 13 === 4 ? LAPSE : []);
    await saveDay(db, { user_id, account_id: FIRST_ACCOUNT_ID, date }, day);
    init_balance = day.current_balance;
  }
  if (count > TRIED.length) await seedPractice(db, user_id, today);
}
