import { useEffect, useState, useSyncExternalStore } from 'react';
import useSWR from 'swr';
import type { ApiError } from '../api/api-error.ts';
import { useToken } from '../session/session-store.ts';
import { useUser } from '../session/use-user.ts';
import type { DeviceRecord } from './engine/device-record.ts';
import { recordOf } from './records.ts';

/** After this long a silent server is treated as one that cannot be reached. */
const PATIENCE_MS = 3000;

export function useRecord(): DeviceRecord {
  return recordOf(useUser().id);
}

/** Follows one part of the record. `select` must give the same value while that part is unchanged. */
export function useRecorded<Part>(select: (record: DeviceRecord) => Part): Part {
  const record = useRecord();
  return useSyncExternalStore(record.shelf.subscribe, () => select(record));
}

export interface Refresh {
  /** Whether the server has answered since the app was opened. */
  isAnswered: boolean;
  error: ApiError | undefined;
  reload: () => void;
}

/**
 * Runs `refresh` on arrival, on focus and when the network returns, with no pause between runs:
 * traders switch windows with every signal, and each return must be fresh. A null name waits.
 */
export function useRefresh(
  name: string | null,
  refresh: (token: string) => Promise<void>,
): Refresh {
  const token = useToken();
  const read = useSWR<true, ApiError, [string, string] | null>(
    name && token ? [`device ${name}`, token] : null,
    ([, own]) => refresh(own).then(() => true),
    {
      focusThrottleInterval: 0,
      dedupingInterval: 0,
      shouldRetryOnError: ({ retryable }) => retryable,
    },
  );
  return {
    // SWR redraws a caller only for the fields that it has read, and few read this one.
    get isAnswered() {
      return read.data === true;
    },
    error: read.error,
    reload: () => void read.mutate(),
  };
}

/** True for the first seconds of a wait for `name`. A null name is no wait. */
export function usePatience(name: string | null): boolean {
  const [overFor, setOverFor] = useState<string>();
  useEffect(() => {
    if (name === null) return undefined;
    const timer = setTimeout(() => setOverFor(name), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [name]);
  return name !== null && overFor !== name;
}
