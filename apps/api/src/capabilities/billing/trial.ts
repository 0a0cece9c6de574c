import { lockCaller, type UserRow } from '../../accounts/users.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { sha256 } from '../../platform/runtime/digest.ts';
import type { Services } from '../../platform/services.ts';
import { addGrant } from './ledger.ts';
import { t } from './messages.ts';
import type { PlanRow } from './plans.ts';

/** By address, which outlasts any one account, and hashed, so that the ledger does not name it. */
export function trialKey(email: string): string {
  return `trial:${sha256(email)}`;
}

export async function grantTrial(
  services: Services,
  { id, email }: Pick<UserRow, 'id' | 'email'>,
  { slug, name, days }: PlanRow,
): Promise<void> {
  const grant = { user_id: id, grant_key: trialKey(email), plan_slug: slug, plan_name: name, days };
  const isGranted = await services.db.transaction().execute(async (trx) => {
    await lockCaller(trx, id);
    return addGrant(trx, services, { ...grant, source: 'trial' }, services.now());
  });
  if (isGranted) return;
  throw new ApiError('trial_used', () => t('trialUsed'));
}
