import type { z } from 'zod';
import { ApiError } from '../platform/http/api-error.ts';
import { sha256 } from '../platform/runtime/digest.ts';
import type { Services } from '../platform/services.ts';
import { countHit, forgiveHit, type Counter } from '../platform/throttle/throttle.ts';
import { signInDevice, type SignedIn } from './devices.ts';
import { LIMITS } from './limits.ts';
import { t } from './messages.ts';
import { findByPassword, inPasswordQueue } from './passwords.ts';
import type { signInRequest } from './schemas.ts';
import { askForFactor } from './second-factor/second-step.ts';
import { findAttempts, findRegistered } from './sign-up.ts';
import { lockCaller } from './users.ts';
import { isKnownDevice, type Visitor } from './visitor.ts';

function wrongCredentials(): ApiError {
  return new ApiError('invalid_credentials', () => t('invalidCredentials'));
}

async function attempt(
  services: Services,
  { email, password }: z.output<typeof signInRequest>,
  visitor: Visitor,
): Promise<SignedIn> {
  const { db, now } = services;
  // A device that has signed in before answers for its own guesses only, not for a stranger's.
  const counters: Counter[] = (await isKnownDevice(db, email, visitor, now()))
    ? [[LIMITS.signIn, `${sha256(visitor.device)}:${email}`]]
    : [
        [LIMITS.signIn, email],
        [LIMITS.signInByIp, visitor.client],
      ];
  await db.transaction().execute((trx) => countHit(trx, now(), ...counters));

  const user = await findRegistered(db, email);
  const candidates = user ? [user] : await findAttempts(db, email);
  const match = await findByPassword(candidates, password);
  if (!match) throw wrongCredentials();
  await forgiveHit(db, ...counters);
  if (!user) {
    throw new ApiError('email_unconfirmed', () => t('emailUnconfirmed'), {
      data: { attempt_id: match.id },
    });
  }

  const outcome = await db.transaction().execute(async (trx) => {
    // A reset or a ban that landed while we were hashing must not be outlived by this token.
    const latest = await lockCaller(trx, user.id);
    if (latest.password_hash !== user.password_hash) throw wrongCredentials();
    const asked = await askForFactor(trx, services, latest, visitor);
    return asked ?? signInDevice(trx, user.id, visitor, now());
  });
  if (outcome instanceof ApiError) throw outcome;
  return outcome;
}

export function signIn(
  services: Services,
  credentials: z.output<typeof signInRequest>,
  visitor: Visitor,
): Promise<SignedIn> {
  return inPasswordQueue(() => attempt(services, credentials, visitor));
}
