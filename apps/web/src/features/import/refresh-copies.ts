import { fetchDay } from '../../api/resources/days.ts';
import type { DeviceRecord } from '../../offline/engine/device-record.ts';

interface Touched {
  account_id: string;
  first_date: string;
  last_date: string;
}

/** Reads again the days that this device keeps of an import's dates, so that it has them right offline. */
export async function refreshCopies(
  record: DeviceRecord,
  token: string,
  touched: Touched,
): Promise<void> {
  const stale = [...record.shelf.contents.days.values()]
    .filter(({ account_id }) => account_id === touched.account_id)
    .filter(({ date }) => date >= touched.first_date && date <= touched.last_date)
    .toSorted((one, other) => other.kept_at - one.kept_at);
  try {
    for (const { account_id, date } of stale) {
      await record.refresh({ account_id, date }, () => fetchDay(token, { account_id, date }));
    }
  } catch {
    // The tracker reads each day again as it opens it.
  }
}
