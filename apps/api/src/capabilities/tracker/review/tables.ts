import type { DayKey } from '../tables.ts';

declare module '../../../platform/database/tables.ts' {
  interface Tables {
    /** JSON of `DayFigures`, which holds for the day's `revision` alone. It goes with its day. */
    day_reviews: DayKey & { revision: string; figures: string };
    /** The note on a date with no plan. It moves into the day once there is one. */
    loose_notes: DayKey & { note: string };
  }
}
