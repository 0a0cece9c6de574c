import type { DaySettings } from '../settings.ts';

/** A plan kept under a name. A day that starts from it brings its own opening balance. */
export interface SavedPlan {
  id: string;
  name: string;
  settings: DaySettings;
}

/** For one trading account. */
export const MAX_SAVED_PLANS = 12;
export const MAX_PLAN_NAME_LENGTH = 40;
