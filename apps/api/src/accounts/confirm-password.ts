import type { Database } from '../platform/database/tables.ts';
import { ApiError } from '../platform/http/api-error.ts';
import type { Caller } from '../platform/http/caller.ts';
import type { Services } from '../platform/services.ts';
import { countHit, forgiveHit, type Counter } from '../platform/throttle/throttle.ts';
import { LIMITS } from './limits.ts';
import { t } from './messages.ts';
import { findByPassword } from './passwords.ts';
import { lockCaller, readUser, type UserRow } from './users.ts';

function wrongPassword(): ApiError {
  return new ApiError('wrong_password', () => t('wrongPassword'));
}

/** Checks the password of someone who is signed in already, with a limit on wrong tries. */
export async function confirmPassword(
  { db, now }: Services,
  { id, email }: Caller,
  password: string,
): Promise<UserRow> {
  const counter: Counter = [LIMITS.passwordChange, email];
  await db.transaction().execute((trx) => countHit(trx, now(), counter));
  const user = await readUser(db, id);
  if (!user.password_hash || !(await findByPassword([user], password))) throw wrongPassword();
  await forgiveHit(db, counter);
  return user;
}

/** Locks a user whose password was just confirmed, unless it has changed meanwhile. */
export async function lockConfirmed(trx: Database, confirmed: UserRow): Promise<UserRow> {
  const user = await lockCaller(trx, confirmed.id);
  if (user.password_hash !== confirmed.password_hash) throw wrongPassword();
  return user;
}
