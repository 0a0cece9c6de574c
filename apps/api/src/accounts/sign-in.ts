import type { z } from 'zod';
import { ApiError } from '../platform/http/api-error.ts';
import type { Services } from '../platform/services.ts';
import { countHit, forgiveHit, type Counter } from '../platform/throttle/throttle.ts';
import { LIMITS } from './limits.ts';
import { t } from './messages.ts';
import { findByPassword } from './passwords.ts';
import type { signInRequest } from './schemas.ts';
import { findAttempts } from './sign-up.ts';
import { issueToken } from './tokens.ts';
import { findUser, lockCaller } from './users.ts';

function wrongCredentials(): ApiError {
  return new ApiError('invalid_credentials', () => t('invalidCredentials'));
}

export async function signIn(
  services: Services,
  { email, password }: z.output<typeof signInRequest>,
  client: string | null,
): Promise<{ id: string; access_token: string }> {
  const { db, now } = services;
  const counters: Counter[] = [
    [LIMITS.signIn, email],
    [LIMITS.signInByIp, client],
  ];
  await db.transaction().execute((trx) => countHit(trx, now(), ...counters));

  const user = await findUser(db, email);
  const candidates = user ? [user] : await findAttempts(db, email);
  const match = await findByPassword(candidates, password);
  if (!match) throw wrongCredentials();
  await forgiveHit(db, ...counters);
  if (!user) {
    throw new ApiError('email_unconfirmed', () => t('emailUnconfirmed'), {
      data: { attempt_id: match.id },
    });
  }

  const access_token = await db.transaction().execute(async (trx) => {
    // A reset or a ban that landed while we were hashing must not be outlived by this token.
    const latest = await lockCaller(trx, user.id);
    if (latest.password_hash !== user.password_hash) throw wrongCredentials();
    return issueToken(trx, user.id, now());
  });
  return { id: user.id, access_token };
}
