import { randomUUID } from 'node:crypto';
import type { z } from 'zod';
import type { Database, Tables } from '../platform/database/tables.ts';
import { ApiError } from '../platform/http/api-error.ts';
import type { Services } from '../platform/services.ts';
import { expiredCode, redeemCode, sendCode } from './codes.ts';
import { t } from './messages.ts';
import { hashGuestPassword } from './passwords.ts';
import type { codeRequest, signUpRequest, verifyRequest } from './schemas.ts';
import { createUser, findUser, type NewUser } from './users.ts';

/** Signing in checks a password against each, so their number is bounded. */
const RECENT_ATTEMPTS = 10;

function alreadyRegistered(): ApiError {
  return new ApiError('email_registered', () => t('emailRegistered'));
}

/** The address's sign-up attempts, newest first, or only the one with this id. */
export function findAttempts(
  db: Database,
  email: string,
  id?: string | null,
): Promise<Tables['sign_up_attempts'][]> {
  const attempts = db.selectFrom('sign_up_attempts').selectAll().where('email', '=', email);
  return (id ? attempts.where('id', '=', id) : attempts)
    .orderBy('created_at', 'desc')
    .limit(RECENT_ATTEMPTS)
    .execute();
}

/** Turns one attempt into the account, and ends the others. */
export async function confirmAccount(trx: Database, attempt: NewUser, now: number): Promise<void> {
  if (!(await createUser(trx, attempt, now))) throw alreadyRegistered();
  await trx.deleteFrom('codes').where('email', '=', attempt.email).execute();
  await trx.deleteFrom('sign_up_attempts').where('email', '=', attempt.email).execute();
}

/** Each attempt keeps its own password, so a stranger's later one cannot slip under your code. */
export async function startSignUp(
  services: Services,
  { password, ...details }: z.output<typeof signUpRequest>,
  client: string | null,
): Promise<string> {
  const { email } = details;
  if (await findUser(services.db, email)) throw alreadyRegistered();
  const id = randomUUID();
  const password_hash = await hashGuestPassword(services, password, client);
  await sendCode(services, { email, purpose: 'sign_up', attempt_id: id }, client, (trx) =>
    trx
      .insertInto('sign_up_attempts')
      .values({ id, ...details, password_hash, created_at: services.now() })
      .execute(),
  );
  return id;
}

export function verifySignUp(
  services: Services,
  { email, otp, attempt_id = null }: z.output<typeof verifyRequest>,
  client: string | null,
): Promise<void> {
  const claim = { email, otp, attempt_id, purpose: 'sign_up' as const };
  return redeemCode(services, claim, client, async (trx, code) => {
    const [attempt] = await findAttempts(trx, email, code.attempt_id);
    if (!attempt) throw expiredCode();
    await confirmAccount(trx, attempt, services.now());
  });
}

/** Resends a sign-up code or sends a reset code. For an unknown address it does nothing. */
export async function requestCode(
  services: Services,
  { email, attempt_id, purpose }: z.output<typeof codeRequest>,
  client: string | null,
): Promise<void> {
  const isReset = purpose === 'reset';
  const user = await findUser(services.db, email);
  const [attempt] = await findAttempts(services.db, email, isReset ? null : attempt_id);
  if (user || (attempt && isReset)) {
    await sendCode(services, { email, purpose: 'reset', attempt_id: null }, client);
  } else if (attempt) {
    await sendCode(services, { email, purpose: 'sign_up', attempt_id: attempt.id }, client);
  }
}
