import { useEffect, useEffectEvent } from 'react';
import type { ApiError } from '../api/api-error.ts';
import { useRecord, useRecorded, useRefresh } from './use-record.ts';

export interface Kept<Value> {
  /** The last value that the server gave this device. */
  data: Value | undefined;
  error: ApiError | undefined;
  reload: () => void;
  /** Keeps the value that a write answered with. */
  set: (value: Value) => Promise<void>;
}

/**
 * A read of the user's own data that also works offline.
 * @param name Holds all that the read depends on. Give it a new name when its shape changes, since
 * a kept value outlives an update. A null name waits.
 * @param afterSending For figures that rest on the days: reads again whenever the server has taken
 * some changes. It sends none itself: each failed attempt lengthens the pause before the next.
 */
export function useKept<Value>(
  name: string | null,
  fetcher: (token: string) => Promise<Value>,
  { afterSending = false } = {},
): Kept<Value> {
  const record = useRecord();
  const kept = useRecorded(({ shelf }) => shelf.contents.reads.get(name ?? ''));
  const { error, reload } = useRefresh(name && `read ${name}`, async (token) => {
    await record.keepRead(name ?? '', () => fetcher(token));
  });

  const onDelivery = useEffectEvent(reload);
  useEffect(() => {
    if (!afterSending) return undefined;
    let seen = record.sender.deliveries;
    return record.shelf.subscribe(() => {
      if (seen === record.sender.deliveries) return;
      seen = record.sender.deliveries;
      onDelivery();
    });
  }, [record, afterSending]);

  return {
    data: kept?.value as Value | undefined,
    error,
    reload,
    async set(value) {
      if (name) await record.keepRead(name, () => Promise.resolve(value));
    },
  };
}
