import { addDays, recordOf, replayDay, sizeDay, weekdayOf } from '../src/index.ts';
import type { DayRecord, DaySettings, Mark } from '../src/index.ts';
import { settingsOf } from './example-days.ts';

/** The Park-Miller generator: the same numbers on every machine. */
export function seededRandom(seed: number) {
  let state = seed;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** Plays every session of a day, winning each trade with the given chance. */
export function seededDay(settings: DaySettings, winChance: number, random: () => number) {
  const { total_sessions, ladder } = sizeDay(settings);
  const marks: Mark[] = [];
  for (let session = 0; session < total_sessions; session++) {
    for (let step = 0, won = false; step < ladder.length && !won; step++) {
      won = random() < winChance;
      marks.push({ marking_type: won ? 'complete' : 'loss' });
    }
  }
  return replayDay(settings, marks);
}

/** Example history: Monday to Saturday from `from`, in three modes, with some lost ladders. */
export function seededHistory(from: string, length: number): DayRecord[] {
  const random = seededRandom(11);
  const modes = ['MODERATE', 'FAST', 'SAFE'];
  return Array.from({ length }, (_, index) => addDays(from, index))
    .filter((date) => weekdayOf(date) !== 'Sunday')
    .map((date, index) => {
      const target = String(10 + Math.round(random() * 25));
      const settings = settingsOf({
        mode: modes[index % 3],
        mode_perc: '0.2',
        target,
        stop_loss: '100',
      });
      return recordOf(date, seededDay(settings, 0.58, random));
    });
}
