import type { DayChange, Fault } from '@app/tracker-kit';
import { ApiError } from '../api/api-error.ts';
import { fetchDay, fetchDayBefore, resetDay } from '../api/resources/days.ts';
import { useToken } from '../session/session-store.ts';
import type { DeviceDay } from './engine/day-views.ts';
import type { ChangeMaker } from './engine/device-record.ts';
import { nameOf } from './engine/stored-format.ts';
import { t } from './messages.ts';
import { useAccount } from './use-account.ts';
import { draftName } from './use-draft.ts';
import { usePatience, useRecord, useRecorded, useRefresh } from './use-record.ts';

export type { DeviceDay };

export interface DayReading {
  /** With its waiting changes. Null when there is no plan, and undefined when that is not known. */
  day: DeviceDay | null | undefined;
  /** Whether the server is still worth waiting for. */
  loading: boolean;
  /** Whether the server may know better, and could not be asked. */
  unchecked: boolean;
  error: ApiError | undefined;
  reload: () => void;
}

export interface DayState extends DayReading {
  /**
   * Resolves once the change is on the disk and the screen, or with why it cannot be recorded. A
   * function runs in its turn, on the day as every earlier press left it.
   */
  change: (change: DayChange | ChangeMaker) => Promise<Fault | null>;
  /** Deletes the day, which needs the server. */
  reset: () => Promise<void>;
}

/** One date of the chosen trading account. */
export function useDay(date: string): DayState {
  const record = useRecord();
  const token = useToken();
  const key = { account_id: useAccount().id, date };
  const day = useRecorded(({ days }) => days.of(key));
  const hasCopy = useRecorded(({ shelf }) => shelf.contents.days.has(nameOf(key)));
  const { error, reload } = useRefresh(`day ${nameOf(key)}`, (own) =>
    record.refresh(key, () => fetchDay(own, key)),
  );
  const loading = usePatience(day === undefined ? nameOf(key) : null) && !error;

  return {
    day,
    loading,
    unchecked: !hasCopy,
    error,
    reload,
    change: (change) => record.change(key, typeof change === 'function' ? change : () => change),
    async reset() {
      const isGone = await record.reset(key, (revision) => resetDay(token, key, revision));
      if (!isGone) throw new ApiError(409, { code: 'stale_revision', message: t('resetStale') });
      await record.shelf.keepDraft(draftName('note', key), undefined);
    },
  };
}

/** The chosen account's last planned day before `date`. */
export function usePreviousDay(date: string, wanted = true): DayReading {
  const record = useRecord();
  const key = { account_id: useAccount().id, date };
  const known = useRecorded(({ days }) => (wanted ? days.before(key) : undefined));
  const name = wanted ? `before ${nameOf(key)}` : null;
  const { isAnswered, error, reload } = useRefresh(name, (token) =>
    record.refreshBefore(key, () => fetchDayBefore(token, key)),
  );
  const loading = usePatience(isAnswered ? null : name) && !error;
  const unchecked = wanted && !loading && (!isAnswered || error !== undefined);
  return { day: known ?? (isAnswered ? null : undefined), loading, unchecked, error, reload };
}
