import { addDays, periodRange, weekProfitBefore, WEEKDAYS } from '@app/tracker-kit';
import { fetchDay } from '../../../api/resources/days.ts';
import { fetchHistory } from '../../../api/resources/history.ts';
import { useAccount } from '../../../offline/use-account.ts';
import { useRecord, useRecorded, useRefresh } from '../../../offline/use-record.ts';

/**
 * What the chosen account made in `date`'s week before that date. It adds up the device's own days,
 * so waiting changes count and no network is needed. The server's totals say which to fetch anew.
 */
export function useWeekSoFar(date: string, wanted: boolean): string {
  const record = useRecord();
  const account_id = useAccount().id;
  const week = periodRange('Week', date);
  const keys = WEEKDAYS.map((_, index) => ({ account_id, date: addDays(week.from, index) })).filter(
    (key) => wanted && key.date < date,
  );

  useRefresh(keys.length > 0 ? `week ${account_id} ${date}` : null, async (token) => {
    const totals = await fetchHistory(token, { account_id, ...week });
    const stale = keys.filter(
      (key) => record.days.of(key)?.profit !== totals.find((day) => day.date === key.date)?.profit,
    );
    await Promise.all(stale.map((key) => record.refresh(key, () => fetchDay(token, key))));
  });

  return useRecorded(({ days }) =>
    weekProfitBefore(
      date,
      keys.flatMap((key) => days.of(key) ?? []),
    ),
  );
}
