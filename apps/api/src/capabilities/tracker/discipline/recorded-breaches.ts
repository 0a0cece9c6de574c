import { judgeDay, weekProfitBefore } from '@app/tracker-kit';
import type { Services } from '../../../platform/services.ts';
import { keysOf, readDays } from '../days.ts';
import { listAccounts } from '../trading-accounts.ts';
import { readLimits } from './limits.ts';

const DAYS_IN_A_WEEK = 7;

/** Each of a user's trades that passed one of their own limits, for the downloaded record. */
export async function* recordedBreaches(
  services: Services,
  user_id: string,
): AsyncGenerator<object> {
  for (const { id: account_id } of await listAccounts(services.db, user_id)) {
    const owner = { user_id, account_id };
    const history = await readLimits(services.db, owner);
    if (history.length === 0) continue;
    let recent: { date: string; profit: string }[] = [];
    for await (const day of readDays(services, await keysOf(services.db, owner))) {
      const { date, profit } = day;
      const { breaches } = judgeDay(day, history, weekProfitBefore(date, recent));
      for (const [mark_id, limits] of breaches) yield { account_id, date, mark_id, limits };
      recent = [...recent, { date, profit }].slice(-DAYS_IN_A_WEEK);
    }
  }
}
