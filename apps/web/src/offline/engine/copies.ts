import { settingsIn } from '@app/tracker-kit';
import { waitingFor } from './day-views.ts';
import type { Shelf } from './shelf.ts';
import {
  nameOf,
  type DayCopy,
  type DayKey,
  type Row,
  type ServerDay,
  type Write,
} from './stored-format.ts';

const KEPT_DAYS = 45;
const KEPT_READS = 60;

export interface Surroundings {
  newId(): string;
  now(): number;
}

/** Deletes the oldest rows of a cache, so that one more fits. */
function makeRoom(shelf: Shelf, kind: 'days' | 'reads', name: string, most: number): Row[] {
  const kept = shelf.contents[kind];
  if (kept.size < most || kept.has(name)) return [];
  const needed = new Set(shelf.queue.map(nameOf));
  return [...kept]
    .filter(([other]) => !needed.has(other))
    .toSorted(([, one], [, other]) => other.kept_at - one.kept_at)
    .slice(most - 1)
    .map(([oldest]) => ({ kind, name: oldest, value: undefined }));
}

export function readRows(shelf: Shelf, name: string, value: unknown, now: number): Row[] {
  const row: Row = { kind: 'reads', name, value: { value, kept_at: now } };
  return [row, ...makeRoom(shelf, 'reads', name, KEPT_READS)];
}

/**
 * Made just before the server is asked. Replies come in any order, to any tab, and a copy may only
 * replace the one that stood before the question: that way the screen never goes back.
 */
export class Question {
  private readonly shelf: Shelf;
  private readonly around: Surroundings;
  private readonly before: ReadonlyMap<string, DayCopy>;

  constructor(shelf: Shelf, around: Surroundings) {
    this.shelf = shelf;
    this.around = around;
    this.before = new Map(shelf.contents.days);
  }

  /** Writes `rows` unless another reply about this day was stored first. */
  guarded(key: DayKey, rows: Row[]): Write {
    const name = nameOf(key);
    return { rows, over: { name, stamp: this.before.get(name)?.stamp } };
  }

  copyRows({ account_id, date }: DayKey, day: ServerDay | null): Row[] {
    const name = nameOf({ account_id, date });
    const log = day && {
      ...settingsIn(day),
      earlier_plans: day.earlier_plans,
      marks: day.marks,
      note: day.note,
      ...(day.imported && { imported: true }),
      revision: day.revision,
    };
    const value = { account_id, date, log, stamp: this.around.newId(), kept_at: this.around.now() };
    return [{ kind: 'days', name, value }, ...makeRoom(this.shelf, 'days', name, KEPT_DAYS)];
  }

  /**
   * What to store of a plain read. Nothing while changes wait: the read may or may not hold them,
   * and the reply to those changes brings the day anyway.
   */
  read(key: DayKey, day: ServerDay | null): Write[] {
    const copy = this.shelf.contents.days.get(nameOf(key));
    const isKnown = copy !== undefined && copy.log?.revision === day?.revision;
    if (isKnown || waitingFor(this.shelf, key).length > 0) return [];
    return [this.guarded(key, this.copyRows(key, day))];
  }
}
