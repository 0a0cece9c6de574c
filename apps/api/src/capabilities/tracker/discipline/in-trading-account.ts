import { lockCaller } from '../../../accounts/users.ts';
import type { Database } from '../../../platform/database/tables.ts';
import type { AccountKey } from '../days.ts';
import { holdAccount } from '../trading-accounts.ts';

/** Runs a change under the caller's lock, in the trading account that the request's body names. */
export function inTradingAccount<Result>(
  db: Database,
  { caller, body }: { caller: { id: string }; body: { account_id: string } },
  change: (trx: Database, owner: AccountKey) => Promise<Result>,
): Promise<Result> {
  const owner = { user_id: caller.id, account_id: body.account_id };
  return db.transaction().execute(async (trx) => {
    await lockCaller(trx, caller.id);
    await holdAccount(trx, owner);
    return change(trx, owner);
  });
}
