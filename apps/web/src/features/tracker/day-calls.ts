import type {
  DayReply,
  MarkRequest,
  NoteRequest,
  PlanDayReply,
  PlanDayRequest,
  ResetDayRequest,
  TrackerDay,
  UndoRequest,
} from '@app/api/contract';
import { draftOf, weekdayOf, type DaySettings } from '@app/tracker-kit';
import { mutate } from 'swr';
import { ApiError } from '../../api/api-error.ts';
import { request } from '../../api/client.ts';
import type { ApiKey } from '../../api/use-api.ts';
import { dayPath } from '../../routing/day-address.ts';
import type { Change } from './change-queue.ts';

export const PREVIOUS_DAY = '/tracker/previous-day';

const isDerived = (key: unknown): boolean =>
  Array.isArray(key) &&
  [PREVIOUS_DAY, '/tracker/history'].some((path) => String(key[0]).startsWith(path));

const NO_PLAN: DayReply = { success: false, message: '', code: 'not_found', data: null };

/**
 * The calls that change one user's day. The date is fixed here because SWR's bound `mutate` writes to
 * whichever day is on screen when a slow reply comes.
 */
export class DayCalls {
  private readonly token: string | null;
  private readonly key: ApiKey;
  private readonly which: Pick<UndoRequest, 'date' | 'day'>;

  constructor(token: string | null, date: string) {
    this.token = token;
    this.key = [dayPath(date), token];
    this.which = { date, day: weekdayOf(date) };
  }

  show(day: TrackerDay | null): void {
    const reply: DayReply = day ? { success: true, message: '', data: day } : NO_PLAN;
    void mutate(this.key, reply, { revalidate: false });
    // A later day's prefill, or a month's totals, may rest on this day's old balance.
    void mutate(isDerived, undefined);
  }

  reload(): void {
    void mutate(this.key);
  }

  async calculate(settings: DaySettings): Promise<void> {
    const body: PlanDayRequest = { ...this.which, ...draftOf(settings), revision: 'none' };
    await this.showing(
      async () => (await this.call<PlanDayReply>('POST', 'initiate-update/session', body)).data,
    );
  }

  async reset(revision: string): Promise<void> {
    const body: ResetDayRequest = { ...this.which, revision };
    await this.showing(async () => {
      await this.call('DELETE', 'delete/day/session', body);
      return null;
    });
  }

  async save(change: Change, revision: string, requestId: string): Promise<TrackerDay | null> {
    const write: UndoRequest = { ...this.which, revision, request_id: requestId };
    if (change.kind === 'undo') return (await this.call<DayReply>('POST', 'undo-mark', write)).data;
    if (change.kind === 'note') {
      const body: NoteRequest = { ...write, note: change.note };
      return (await this.call<DayReply>('PUT', 'note', body)).data;
    }
    const body: MarkRequest = { ...write, ...change.mark };
    return (await this.call<DayReply>('POST', 'mark-session', body)).data;
  }

  private call<Reply>(
    method: 'POST' | 'PUT' | 'DELETE',
    path: string,
    body: object,
  ): Promise<Reply> {
    return request(`/tracker/${path}`, { method, body, token: this.token });
  }

  /** Shows the day that a write leaves, or the one that stood in its way. */
  private async showing(write: () => Promise<TrackerDay | null>): Promise<void> {
    try {
      this.show(await write());
    } catch (error) {
      if (error instanceof ApiError && error.status === 409)
        this.show((error.data ?? null) as TrackerDay | null);
      throw error;
    }
  }
}
