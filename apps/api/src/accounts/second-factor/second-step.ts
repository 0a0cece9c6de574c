import { cleanCode } from '@app/tracker-kit';
import type { PublicKeyCredentialRequestOptionsJSON } from '@simplewebauthn/server';
import type { z } from 'zod';
import type { Database } from '../../platform/database/tables.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { MINUTE } from '../../platform/runtime/time.ts';
import type { Services } from '../../platform/services.ts';
import { countHit, forgiveHit, type Counter } from '../../platform/throttle/throttle.ts';
import { signInDevice, type SignedIn } from '../devices.ts';
import { LIMITS } from '../limits.ts';
import { queueNotice } from '../notices.ts';
import { recipientOf } from '../recipients.ts';
import { findTicket, issueTicket, spendTicket, type Ticket } from '../tickets.ts';
import { findUser, lockCaller, type UserRow } from '../users.ts';
import { isKnownDevice, type Visitor } from '../visitor.ts';
import { stepOf, wrongCode } from './authenticator.ts';
import { readFactors, type Factor } from './factors.ts';
import { t } from './messages.ts';
import { checkSignature, passkeyChallenge, passkeyRefused } from './passkeys.ts';
import { countRecoveryCodes, spendRecoveryCode } from './recovery-codes.ts';
import type { codeStepRequest, passkeyStepRequest } from './schemas.ts';

const PATIENCE = 10 * MINUTE;

/** The `data` of a sign-in that is refused with `second_factor_required`. */
export interface FactorAsked {
  ticket: string;
  has_authenticator: boolean;
  passkey_options: PublicKeyCredentialRequestOptionsJSON | null;
}

/** The refusal that a right password gets, or null for a user who has no second factor. */
export async function askForFactor(
  trx: Database,
  services: Services,
  { id, email }: UserRow,
  visitor: Visitor,
): Promise<ApiError | null> {
  const factors = await readFactors(trx, id);
  if (factors.length === 0) return null;
  const passkey_options = await passkeyChallenge(services, factors, visitor.origin);
  const ticket = await issueTicket(trx, {
    email,
    purpose: 'sign_in',
    payload: passkey_options?.challenge ?? '',
    expires_at: services.now() + PATIENCE,
  });
  const has_authenticator = factors.some(({ kind }) => kind === 'authenticator');
  const data: FactorAsked = { ticket, has_authenticator, passkey_options };
  return new ApiError('second_factor_required', () => t('asked'), { data });
}

const ended = (): ApiError => new ApiError('link_expired', () => t('signInEnded'));

/** Answers with a refusal, or with null when the factor is right. */
type Check = (trx: Database, user: UserRow, ticket: Ticket) => Promise<ApiError | null>;

/** The user's lock makes tries take turns, on every instance, so each factor is used up once. */
async function finishSignIn(
  { db, now }: Services,
  secret: string,
  visitor: Visitor,
  check: Check,
): Promise<SignedIn> {
  const ticket = await findTicket(db, 'sign_in', secret, now());
  const holder = ticket?.used_at === null && (await findUser(db, ticket.email));
  if (!holder) throw ended();
  // A refusal is returned rather than thrown, because the wrong try has to be committed.
  const outcome = await db.transaction().execute(async (trx) => {
    const user = await lockCaller(trx, holder.id);
    const refusal = await check(trx, user, ticket);
    if (refusal) return refusal;
    if (!(await spendTicket(trx, ticket, now()))) throw ended();
    return signInDevice(trx, user.id, visitor, now());
  });
  if (outcome instanceof ApiError) throw outcome;
  return outcome;
}

async function noteUse(trx: Database, { id }: Factor, counter: number, now: number): Promise<null> {
  const use = { counter, last_used_at: now };
  await trx.updateTable('second_factors').set(use).where('id', '=', id).execute();
  return null;
}

function checkAuthenticator({ now: clock }: Services, code: string, visitor: Visitor): Check {
  return async (trx, { id, email }) => {
    const now = clock();
    // Known devices share one allowance and all others another, so a stranger cannot use up yours.
    const subject = (await isKnownDevice(trx, email, visitor, now)) ? `known:${email}` : email;
    const counters: Counter[] = [
      [LIMITS.wrongFactorPerDay, subject],
      [LIMITS.wrongFactor, subject],
    ];
    await countHit(trx, now, ...counters);
    const factor = (await readFactors(trx, id)).find(({ kind }) => kind === 'authenticator');
    const step = factor ? stepOf(factor.secret, code, now) : null;
    if (!factor || step === null) return wrongCode();
    await forgiveHit(trx, ...counters);
    if (step <= factor.counter) return new ApiError('otp_expired', () => t('usedCode'));
    return noteUse(trx, factor, step, now);
  };
}

function checkRecoveryCode(services: Services, code: string, visitor: Visitor): Check {
  return async (trx, user) => {
    if (!(await spendRecoveryCode(trx, user.id, code))) {
      return new ApiError('otp_invalid', () => t('wrongRecoveryCode'));
    }
    const left = await countRecoveryCodes(trx, user.id);
    await queueNotice(trx, services, recipientOf(user, visitor.language), 'recovery_used', {
      left,
    });
    return null;
  };
}

export function signInWithCode(
  services: Services,
  { ticket, code: typed }: z.output<typeof codeStepRequest>,
  visitor: Visitor,
): Promise<SignedIn> {
  const code = cleanCode(typed);
  const check = /^\d{6}$/.test(code)
    ? checkAuthenticator(services, code, visitor)
    : checkRecoveryCode(services, code, visitor);
  return finishSignIn(services, ticket, visitor, check);
}

export function signInWithPasskey(
  services: Services,
  { ticket, credential }: z.output<typeof passkeyStepRequest>,
  visitor: Visitor,
): Promise<SignedIn> {
  return finishSignIn(services, ticket, visitor, async (trx, { id }, { payload: challenge }) => {
    const factor = (await readFactors(trx, id)).find((own) => own.credential_id === credential.id);
    if (!factor || !challenge) return passkeyRefused();
    const counter = await checkSignature(services, factor, challenge, credential);
    return counter === null ? passkeyRefused() : noteUse(trx, factor, counter, services.now());
  });
}
