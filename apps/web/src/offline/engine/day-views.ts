import {
  applyChange,
  deriveDay,
  weekdayOf,
  type DayLog,
  type RecordedDay,
  type Weekday,
} from '@app/tracker-kit';
import type { Shelf } from './shelf.ts';
import { nameOf, type DayCopy, type DayKey, type QueuedChange } from './stored-format.ts';

export type DeviceDay = RecordedDay & DayKey & { day: Weekday };

interface View {
  copy: DayCopy | undefined;
  waiting: QueuedChange[];
  log: DayLog | null;
  day: DeviceDay | null | undefined;
}

export function waitingFor(shelf: Shelf, { account_id, date }: DayKey): QueuedChange[] {
  return shelf.queue.filter(
    (entry) => !entry.refusal && entry.date === date && entry.account_id === account_id,
  );
}

/** A change that does not fit is passed over here. The server will say why. */
function applied(log: DayLog | null, { change }: QueuedChange): DayLog | null {
  const outcome = applyChange(log, change);
  return outcome.ok ? outcome.log : log;
}

/** Each day as the trader should see it: the server's last copy, with the waiting changes applied. */
export class DayViews {
  private readonly shelf: Shelf;
  private readonly views = new Map<string, View>();

  constructor(shelf: Shelf) {
    this.shelf = shelf;
  }

  /** Null for a date with no plan, and undefined when the device does not know. */
  of(key: DayKey): DeviceDay | null | undefined {
    const copy = this.shelf.contents.days.get(nameOf(key));
    const waiting = waitingFor(this.shelf, key);
    const last = this.views.get(nameOf(key));
    const buildsOn =
      last !== undefined &&
      last.copy === copy &&
      last.waiting.every((entry, index) => entry === waiting[index]);
    if (buildsOn && last.waiting.length === waiting.length) return last.day;

    const log = buildsOn
      ? waiting.slice(last.waiting.length).reduce(applied, last.log)
      : waiting.reduce<DayLog | null>(applied, copy?.log ?? null);
    const { account_id, date } = key;
    const day = log
      ? Object.assign(deriveDay(log), { account_id, date, day: weekdayOf(date) })
      : copy && null;
    this.views.set(nameOf(key), { copy, waiting, log, day });
    return day;
  }

  /** The last planned day that the device knows of before a date. */
  before({ account_id, date }: DayKey): DeviceDay | undefined {
    const dates = [...this.shelf.contents.days.values(), ...this.shelf.queue]
      .filter((known) => known.account_id === account_id && known.date < date)
      .map((known) => known.date);
    for (const earlier of [...new Set(dates)].toSorted().toReversed()) {
      const day = this.of({ account_id, date: earlier });
      if (day) return day;
    }
    return undefined;
  }
}
