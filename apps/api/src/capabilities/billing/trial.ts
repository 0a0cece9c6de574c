import { lockCaller, type UserRow } from '../../accounts/users.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { sha256 } from '../../platform/runtime/digest.ts';
import type { Services } from '../../platform/services.ts';
import { addGrant, readLedgers, readUsedKeys } from './ledger.ts';
import { t } from './messages.ts';
import type { PlanRow } from './plans.ts';

/** Where an address's mail really goes: a +tag changes nothing, nor does a dot at Gmail. */
function mailboxOf(email: string): string {
  const [name = '', domain = ''] = email.split('@');
  const untagged = name.replace(/(?<=.)\+.*/, '');
  const isGmail = domain === 'gmail.com' || domain === 'googlemail.com';
  return isGmail ? `${untagged.replaceAll('.', '')}@gmail.com` : `${untagged}@${domain}`;
}

/** By mailbox, which outlasts any one account, and hashed, so that the ledger does not name it. */
export function trialKey(email: string): string {
  return `trial:${sha256(mailboxOf(email))}`;
}

/** Every key that this address's trial may be under. Older ones are of the address as spelt. */
export function trialKeys(email: string): string[] {
  const spellings = [email, email.replace(/\+.*@/, '@')];
  return [trialKey(email), ...spellings.map((spelling) => `trial:${sha256(spelling)}`)];
}

export async function grantTrial(
  services: Services,
  { id, email }: Pick<UserRow, 'id' | 'email'>,
  { slug, name, days }: PlanRow,
): Promise<void> {
  const grant = { user_id: id, grant_key: trialKey(email), plan_slug: slug, plan_name: name, days };
  const isGranted = await services.db.transaction().execute(async (trx) => {
    await lockCaller(trx, id);
    // The account's own ledger too, since its address can be changed.
    if ((await readLedgers(trx, [id])).some(({ source }) => source === 'trial')) return false;
    if ((await readUsedKeys(trx, trialKeys(email))).size > 0) return false;
    return addGrant(trx, services, { ...grant, source: 'trial' }, services.now());
  });
  if (isGranted) return;
  throw new ApiError('trial_used', () => t('trialUsed'));
}
