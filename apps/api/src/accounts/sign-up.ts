import { randomUUID } from 'node:crypto';
import type { z } from 'zod';
import type { Database, Tables } from '../platform/database/tables.ts';
import { ApiError } from '../platform/http/api-error.ts';
import type { Services } from '../platform/services.ts';
import { expiredCode, redeemCode, sendCode } from './codes.ts';
import { signInDevice, type SignedIn } from './devices.ts';
import { t } from './messages.ts';
import { hashGuestPassword } from './passwords.ts';
import type { codeRequest, signUpRequest, verifyRequest } from './schemas.ts';
import { withdrawSecrets } from './tickets.ts';
import { createUser, findUser, lockCaller, renameUser, type UserRow } from './users.ts';
import type { Visitor } from './visitor.ts';

type Attempt = Tables['sign_up_attempts'];

/** Signing in checks a password against each, so their number is bounded. */
const RECENT_ATTEMPTS = 10;

function alreadyRegistered(): ApiError {
  return new ApiError('email_registered', () => t('emailRegistered'));
}

function alreadyConfirmed(): ApiError {
  return new ApiError('already_confirmed', () => t('alreadyConfirmed'));
}

/** Not a member whom the operator moved in and who has no password yet: they may still sign up. */
export async function findRegistered(db: Database, email: string): Promise<UserRow | undefined> {
  const user = await findUser(db, email);
  return user?.password_hash ? user : undefined;
}

/** The address's sign-up attempts, newest first, or only the one with this id. */
export function findAttempts(db: Database, email: string, id?: string | null): Promise<Attempt[]> {
  const attempts = db.selectFrom('sign_up_attempts').selectAll().where('email', '=', email);
  return (id ? attempts.where('id', '=', id) : attempts)
    .orderBy('created_at', 'desc')
    .limit(RECENT_ATTEMPTS)
    .execute();
}

/** Turns one attempt into the account, or into the password of one that has none. Returns its id. */
export async function confirmAccount(
  trx: Database,
  attempt: Attempt,
  now: number,
): Promise<string> {
  const { email, password_hash, first_name, last_name, terms_version, language, created_at } =
    attempt;
  const terms_accepted_at = terms_version === null ? null : created_at;
  await createUser(trx, { ...attempt, password_hash: '' }, now);
  const user = await trx
    .updateTable('users')
    .set({ password_hash, terms_version, terms_accepted_at, ...(language && { language }) })
    .where('email', '=', email)
    .where('password_hash', '=', '')
    .returning(['id', 'email'])
    .executeTakeFirst();
  if (!user) throw alreadyRegistered();
  await renameUser(trx, user, { first_name, last_name });
  return user.id;
}

/** Each attempt keeps its own password, so a stranger's later one cannot slip under your code. */
export async function startSignUp(
  services: Services,
  { password, ...details }: z.output<typeof signUpRequest>,
  { client, language }: Pick<Visitor, 'client' | 'language'>,
): Promise<string> {
  const { email } = details;
  if (await findRegistered(services.db, email)) throw alreadyRegistered();
  const id = randomUUID();
  const password_hash = await hashGuestPassword(services, password, client);
  await sendCode(
    services,
    { email, purpose: 'sign_up', attempt_id: id },
    { client, language },
    (trx) =>
      trx
        .insertInto('sign_up_attempts')
        .values({ id, ...details, password_hash, language, created_at: services.now() })
        .execute(),
  );
  return id;
}

/** Signs the new user in. A repeat gets no token, because its code is used up and proves nothing. */
export async function verifySignUp(
  services: Services,
  { email, otp, attempt_id = null }: z.output<typeof verifyRequest>,
  visitor: Visitor,
): Promise<SignedIn> {
  const { db, now } = services;
  if (await findRegistered(db, email)) throw alreadyConfirmed();
  const claim = { email, otp, attempt_id, purpose: 'sign_up' as const };
  try {
    return await redeemCode(services, claim, visitor.client, async (trx, code) => {
      const [attempt] = await findAttempts(trx, email, code.attempt_id);
      if (!attempt) throw expiredCode();
      const { id } = await lockCaller(trx, await confirmAccount(trx, attempt, now()));
      await withdrawSecrets(trx, email);
      return signInDevice(trx, id, visitor, now());
    });
  } catch (error) {
    // The other half of a double tap may have got there first.
    throw error instanceof ApiError && (await findRegistered(db, email))
      ? alreadyConfirmed()
      : error;
  }
}

/** Resends a sign-up code or sends a reset code. For an unknown address it does nothing. */
export async function requestCode(
  services: Services,
  { email, attempt_id, purpose }: z.output<typeof codeRequest>,
  { client, language }: Pick<Visitor, 'client' | 'language'>,
): Promise<void> {
  const isReset = purpose === 'reset';
  const user = await findUser(services.db, email);
  if (user?.password_hash && attempt_id && !isReset) throw alreadyConfirmed();
  const [attempt] = await findAttempts(services.db, email, isReset ? null : attempt_id);
  const asker = { client, language: user?.language ?? language ?? attempt?.language ?? null };
  if (attempt && !isReset && !user?.password_hash) {
    await sendCode(services, { email, purpose: 'sign_up', attempt_id: attempt.id }, asker);
  } else if (user || attempt) {
    await sendCode(services, { email, purpose: 'reset', attempt_id: null }, asker);
  }
}
