import type { z } from 'zod';
import { ApiError } from '../http/api-error.ts';
import type { Services } from '../services.ts';
import { countHit, forgiveHit, type Counter } from '../throttle.ts';
import { LIMITS } from './limits.ts';
import { findByPassword } from './passwords.ts';
import { readProfile } from './profiles.ts';
import type { signedInUser, signInRequest } from './schemas.ts';
import { findAttempts } from './sign-up.ts';
import { issueToken } from './tokens.ts';
import { findUser, lockCaller } from './users.ts';

function wrongCredentials(): ApiError {
  return new ApiError('invalid_credentials', 'The email or password is not correct.');
}

export async function signIn(
  services: Services,
  { email, password }: z.output<typeof signInRequest>,
  client: string | null,
): Promise<z.infer<typeof signedInUser>> {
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
    throw new ApiError('email_unconfirmed', 'Please confirm your email with the code we sent.', {
      data: { attempt_id: match.id },
    });
  }

  const access_token = await db.transaction().execute(async (trx) => {
    // A reset or a ban that landed while we were hashing must not be outlived by this token.
    const latest = await lockCaller(trx, user.id);
    if (latest.password_hash !== user.password_hash) throw wrongCredentials();
    return issueToken(trx, user.id, now());
  });
  return { ...(await readProfile(services, user.id)), access_token };
}
