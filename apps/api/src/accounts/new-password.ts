import type { z } from 'zod';
import { ApiError } from '../platform/http/api-error.ts';
import type { Caller } from '../platform/http/caller.ts';
import type { Services } from '../platform/services.ts';
import { clearHits, countHit, forgiveHit, type Counter } from '../platform/throttle/throttle.ts';
import { expiredCode, redeemCode } from './codes.ts';
import { LIMITS } from './limits.ts';
import { t } from './messages.ts';
import { findByPassword, hashGuestPassword, hashPassword } from './passwords.ts';
import type { changePasswordRequest, resetPasswordRequest } from './schemas.ts';
import { confirmAccount, findAttempts } from './sign-up.ts';
import { revokeTokensOf } from './tokens.ts';
import { findUser, type UserRow } from './users.ts';

function wrongPassword(): ApiError {
  return new ApiError('wrong_password', () => t('wrongPassword'));
}

/** Signs out everywhere. The code proves the address, so it also confirms an unconfirmed one. */
export async function resetPassword(
  services: Services,
  { email, otp, new_password }: z.output<typeof resetPasswordRequest>,
  client: string | null,
): Promise<void> {
  const password_hash = await hashGuestPassword(services, new_password, client);
  const claim = { email, otp, attempt_id: null, purpose: 'reset' as const };
  await redeemCode(services, claim, client, async (trx) => {
    await clearHits(trx, LIMITS.signIn, email);
    const user = await trx
      .updateTable('users')
      .set({ password_hash })
      .where('email', '=', email)
      .returning('id')
      .executeTakeFirst();
    if (user) return revokeTokensOf(trx, user.id);

    const [attempt] = await findAttempts(trx, email);
    if (!attempt) throw expiredCode();
    return confirmAccount(trx, { ...attempt, password_hash }, services.now());
  });
}

/** Checks the password of someone who is signed in already, with a limit on wrong tries. */
export async function confirmPassword(
  { db, now }: Services,
  { email }: Caller,
  password: string,
): Promise<UserRow> {
  const counter: Counter = [LIMITS.passwordChange, email];
  await db.transaction().execute((trx) => countHit(trx, now(), counter));
  const user = await findUser(db, email);
  if (!user || !(await findByPassword([user], password))) throw wrongPassword();
  await forgiveHit(db, counter);
  return user;
}

/** Signs out everywhere but here. */
export async function changePassword(
  services: Services,
  caller: Caller,
  { old_password, new_password }: z.output<typeof changePasswordRequest>,
): Promise<void> {
  const user = await confirmPassword(services, caller, old_password);
  const password_hash = await hashPassword(new_password);
  await services.db.transaction().execute(async (trx) => {
    const changed = await trx
      .updateTable('users')
      .set({ password_hash })
      .where('id', '=', user.id)
      .where('password_hash', '=', user.password_hash)
      .returning('id')
      .executeTakeFirst();
    if (!changed) throw wrongPassword();
    await revokeTokensOf(trx, user.id, caller.token_hash);
  });
}
