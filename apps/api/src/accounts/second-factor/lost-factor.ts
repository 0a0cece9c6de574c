import type { z } from 'zod';
import { USER, type Change } from '../../platform/audit/audit.ts';
import type { Database } from '../../platform/database/tables.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Caller } from '../../platform/http/caller.ts';
import type { Services } from '../../platform/services.ts';
import { forgetHits } from '../../platform/throttle/throttle.ts';
import { queueNotice } from '../notices.ts';
import { recipientOf } from '../recipients.ts';
import { withdrawSecrets } from '../tickets.ts';
import { revokeTokensOf } from '../tokens.ts';
import { lockUserByEmail, type UserRow } from '../users.ts';
import { removeEveryFactor } from './factors.ts';
import { t } from './messages.ts';
import type { liftRequest } from './schemas.ts';
import { hasFactor } from './staff-rule.ts';

type Courier = Pick<Services, 'log' | 'now'>;

/** The lost phone may be signed in, so every device is signed out. False if there was no factor. */
async function lift(trx: Database, courier: Courier, user: UserRow): Promise<boolean> {
  const { id } = user;
  if (!(await hasFactor(trx, id))) return false;
  await removeEveryFactor(trx, id);
  await revokeTokensOf(trx, id);
  await queueNotice(trx, courier, recipientOf(user), 'factors_removed');
  return true;
}

/** An owner's help for someone who has lost both their second factor and their recovery codes. */
export function liftFactor(
  services: Services,
  caller: Caller,
  { email, reason }: z.output<typeof liftRequest>,
): Change {
  return async (trx) => {
    const user = await lockUserByEmail(trx, email);
    // There it takes the password, which a stolen token does not have.
    if (user.id === caller.id) throw new ApiError('admin_protected', () => t('notOwn'));
    if (!(await lift(trx, services, user))) return null;
    return { area: 'users', summary: t('auditLifted', { user: USER }), user_id: user.id, reason };
  };
}

/** Takes away all that can keep a user out: the second factor, and every count of wrong guesses. */
export function unlockAccount(courier: Courier, email: string): Change {
  return async (trx) => {
    const user = await lockUserByEmail(trx, email);
    await lift(trx, courier, user);
    await revokeTokensOf(trx, user.id);
    await withdrawSecrets(trx, email);
    await forgetHits(trx, email);
    return { area: 'system', summary: t('auditUnlocked', { user: USER }), user_id: user.id };
  };
}
