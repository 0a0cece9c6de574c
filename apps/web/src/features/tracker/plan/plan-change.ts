import {
  settingsIn,
  stampAfter,
  type DayChange,
  type DaySettings,
  type RecordedDay,
} from '@app/tracker-kit';

/** Changes a running day's plan from now on, so that no earlier trade, session or breach changes. */
export function planChange(day: RecordedDay, settings: DaySettings): DayChange {
  // Always with a time: another device may have marks that this one has not seen yet.
  return { type: 'plan', settings: { ...settingsIn(settings) }, at: stampAfter(day, Date.now()) };
}
