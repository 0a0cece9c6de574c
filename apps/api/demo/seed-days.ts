import {
  addDays,
  checkSettings,
  replayDay,
  weekdayOf,
  type DaySettings,
  type Mark,
} from '@app/tracker-kit';
import type { Database } from '../src/platform/database/tables.ts';
import { saveDay, saveSettings } from '../src/capabilities/tracker/days.ts';

const WIN_RATE = 0.56;
const MODES = [
  { mode: 'MODERATE', mode_perc: '0.7' },
  { mode: 'SAFE', mode_perc: '0.4' },
] as const;

/** Lehmer's generator: the demo tells the same story on every run. */
function seededRandom(seed: number): () => number {
  let state = seed;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** Trades until the day is full or its target is reached, and leaves at the first warning. */
function play(settings: DaySettings, random: () => number): Mark[] {
  const marks: Mark[] = [];
  for (;;) {
    const day = replayDay(settings, marks);
    if (day.next_stake === null || day.target_reached) return marks;
    if (day.warning) return [...marks, { marking_type: 'exit' }];
    marks.push({ marking_type: random() < WIN_RATE ? 'complete' : 'loss' });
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
  let balance = '1000.00';
  for (let daysAgo = count; daysAgo >= 1; daysAgo -= 1) {
    const date = addDays(today, -daysAgo);
    if (weekdayOf(date) === 'Sunday' && daysAgo > 1) continue;
    const checked = checkSettings({
      ...MODES[random() < 0.6 ? 0 : 1],
      init_balance: balance,
      target_type: '%',
      target: '2',
      broker_percent: '80',
      m_multiplier: '2.25',
      stop_loss: '75',
    });
    if (!checked.ok) throw new Error(Object.values(checked.errors).join(' '));
    const planned = await saveSettings(db, { user_id, date }, checked.settings);
    const day = replayDay(planned, play(checked.settings, random));
    await saveDay(db, { user_id, date }, { ...planned, ...day });
    balance = day.current_balance;
  }
}
