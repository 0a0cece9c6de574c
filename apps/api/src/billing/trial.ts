import { lockCaller, type UserRow } from '../accounts/users.ts';
import { sha256 } from '../digest.ts';
import { ApiError } from '../http/api-error.ts';
import type { Services } from '../services.ts';
import { addGrant } from './ledger.ts';
import type { PlanRow } from './plans.ts';

/** By address, which outlasts any one account, and hashed, so that the ledger does not name it. */
export function trialKey(email: string): string {
  return `trial:${sha256(email)}`;
}

export async function grantTrial(
  { db, now }: Services,
  { id, email }: Pick<UserRow, 'id' | 'email'>,
  { slug, name, days }: PlanRow,
): Promise<void> {
  const grant = { user_id: id, grant_key: trialKey(email), plan_slug: slug, plan_name: name, days };
  const isGranted = await db.transaction().execute(async (trx) => {
    await lockCaller(trx, id);
    return addGrant(trx, { ...grant, source: 'trial' }, now());
  });
  if (isGranted) return;
  throw new ApiError('trial_used', 'You have already used your free trial. Please choose a plan.');
}
