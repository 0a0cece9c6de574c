import { useMemo } from 'react';
import { fetchAssets } from '../api/resources/days.ts';
import type { DeviceRecord } from './engine/device-record.ts';
import { useAccount } from './use-account.ts';
import { useKept } from './use-kept.ts';
import { useRecorded } from './use-record.ts';

const MOST = 12;
/** Enough of a day's last marks to hold whatever was traded since the server's list was read. */
const LAST_MARKS = 50;

/** One to a line, since an asset holds no line break and a string compares by value. */
function assetsOnDevice({ days }: DeviceRecord, account_id: string): string {
  const marks = days.before({ account_id, date: '9999-12-31' })?.marks.slice(-LAST_MARKS) ?? [];
  return [...new Set(marks.toReversed().flatMap(({ asset }) => asset ?? []))].join('\n');
}

/** The chosen account's recent assets, newest first. */
export function useRecentAssets(): string[] {
  const { id } = useAccount();
  const { data } = useKept(`assets ${id}`, (token) => fetchAssets(token, id));
  const own = useRecorded((record) => assetsOnDevice(record, id));
  return useMemo(
    () => [...new Set([...own.split('\n').filter(Boolean), ...(data ?? [])])].slice(0, MOST),
    [own, data],
  );
}
