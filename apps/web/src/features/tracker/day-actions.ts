import {
  stampAfter,
  wordFault,
  type AnyMark,
  type DayChange,
  type Fault,
  type RecordedMark,
} from '@app/tracker-kit';
import type { NoteDraft } from '@app/tracker-kit/react';
import { deviceId, newId } from '../../offline/device-id.ts';
import type { DayState } from '../../offline/use-day.ts';
import { toastError } from './tracker-toast.ts';

/** Says why a change was refused, where no form is open to show it. True when it was taken. */
export async function reported(change: Promise<Fault | null>): Promise<boolean> {
  const fault = await change;
  if (fault) toastError(wordFault(fault));
  return fault === null;
}

/** Turns what the trader does into changes to one day. */
export class DayActions {
  private readonly change: DayState['change'];
  /** A trade that was just added at an earlier time, and the day's last mark then. */
  private late: { id: string; lastId: string | undefined } | null = null;

  constructor(change: DayState['change']) {
    this.change = change;
  }

  add(mark: AnyMark): Promise<Fault | null> {
    return this.change((day) => {
      const id = newId();
      const at = mark.at ?? stampAfter(day ?? { marks: [] }, Date.now());
      this.late = mark.at ? { id, lastId: day?.marks.at(-1)?.id } : null;
      return { type: 'add', mark: { ...mark, id, at, device: deviceId() } };
    });
  }

  /** Takes back what was marked last, which need not be the latest by the clock. */
  undo(): Promise<Fault | null> {
    return this.change((day) => {
      const { late } = this;
      this.late = null;
      const last = day?.marks.at(-1);
      if (!day || !last) return null;
      const isLate = late?.lastId === last.id && day.marks.some(({ id }) => id === late.id);
      return { type: 'remove', mark_id: isLate ? late.id : last.id };
    });
  }

  correct(change: DayChange): Promise<Fault | null> {
    return this.change(change);
  }

  keepBoth(marks: RecordedMark[]): Promise<Fault | null> {
    return this.change(() =>
      marks.map(({ id }) => ({ type: 'edit', mark_id: id, fields: { distinct: true } })),
    );
  }

  /** True once the day has this note. A day that was reset meanwhile takes none. */
  async saveNote({ text, replaces }: NoteDraft): Promise<boolean> {
    let hasDay = false;
    const saving = this.change((day) => {
      hasDay = day !== null;
      // Leaving the field and pressing Save note both ask for this.
      return !day || day.note === text ? null : { type: 'note', note: text, replaces };
    });
    return (await reported(saving)) && hasDay;
  }
}
