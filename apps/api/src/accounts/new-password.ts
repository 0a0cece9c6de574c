import type { z } from 'zod';
import type { Database } from '../platform/database/tables.ts';
import { ApiError } from '../platform/http/api-error.ts';
import type { Caller } from '../platform/http/caller.ts';
import type { Language } from '../platform/runtime/languages.ts';
import type { Services } from '../platform/services.ts';
import { clearHits, clearHitsUnder } from '../platform/throttle/throttle.ts';
import { alreadyReset, expiredCode, redeemCode } from './codes.ts';
import { confirmPassword, lockConfirmed } from './confirm-password.ts';
import { LIMITS } from './limits.ts';
import { t } from './messages.ts';
import { queueNotice } from './notices.ts';
import { hashGuestPassword, hashPassword } from './passwords.ts';
import { recipientOf } from './recipients.ts';
import type * as schemas from './schemas.ts';
import { confirmAccount, findAttempts, findRegistered } from './sign-up.ts';
import { findTicket, spendTicket, withdrawSecrets, type Ticket } from './tickets.ts';
import { revokeTokensOf } from './tokens.ts';
import { findUser, lockUser, type UserRow } from './users.ts';
import { rememberDevice, type Visitor } from './visitor.ts';

/** Ends all that was asked for under the old password. Call it with the user locked. */
async function storePassword(
  trx: Database,
  services: Services,
  user: UserRow,
  password_hash: string,
  asked: Language,
  spared: { token?: string; ticket?: string } = {},
): Promise<void> {
  await trx.updateTable('users').set({ password_hash }).where('id', '=', user.id).execute();
  await revokeTokensOf(trx, user.id, spared.token);
  await withdrawSecrets(trx, user.email, spared.ticket);
  await trx
    .deleteFrom('codes')
    .where('purpose', '=', 'new_email')
    .where('attempt_id', '=', user.id)
    .execute();
  if (user.password_hash) await queueNotice(trx, services, recipientOf(user, asked), 'password');
}

/**
 * For someone who has proved the address, which also confirms an unconfirmed one. It signs nobody
 * in, so a second factor is still asked for.
 */
async function recover(
  trx: Database,
  services: Services,
  { email, password_hash, link }: { email: string; password_hash: string; link?: Ticket },
  visitor: Visitor,
): Promise<UserRow> {
  const now = services.now();
  const gone = link ? linkGone() : expiredCode();
  const found = await findUser(trx, email);
  const [attempt] = found ? [] : await findAttempts(trx, email);
  const id = attempt
    ? await confirmAccount(trx, { ...attempt, password_hash: '' }, now)
    : found?.id;
  const user = id && (await lockUser(trx, id));
  if (!user || user.email !== email) throw gone;
  if (link && !(await spendTicket(trx, link, now))) throw gone;
  await storePassword(trx, services, user, password_hash, visitor.language, {
    ticket: link?.ticket_hash,
  });
  // Or a stranger who keeps guessing could lock the account again before the new password is typed.
  await rememberDevice(trx, user.id, visitor, now);
  return user;
}

/** The locks and the mails counted so far were about a password that is gone. */
async function liftLimits({ db, jobs }: Services, email: string): Promise<void> {
  void jobs.outbox.run();
  await clearHitsUnder(db, LIMITS.signIn, email);
  await clearHits(db, LIMITS.passwordChange, email);
  await clearHits(db, LIMITS.codesPerDay, `reset:${email}`);
}

/** Signs out everywhere. */
export async function resetPassword(
  services: Services,
  { email, otp, new_password }: z.output<typeof schemas.resetPasswordRequest>,
  visitor: Visitor,
): Promise<void> {
  const password_hash = await hashGuestPassword(services, new_password, visitor.client);
  const claim = { email, otp, attempt_id: null, purpose: 'reset' as const };
  await redeemCode(services, claim, visitor.client, (trx) =>
    recover(trx, services, { email, password_hash }, visitor),
  );
  await liftLimits(services, email);
}

function linkGone(): ApiError {
  return new ApiError('link_expired', () => t('linkExpired'));
}

async function requireLink({ db, now }: Services, secret: string): Promise<Ticket> {
  const link = await findTicket(db, 'password', secret, now());
  if (!link) throw linkGone();
  if (link.used_at !== null) throw alreadyReset();
  return link;
}

/** Uses nothing up, so a mail scanner that opens the link does no harm. */
export async function readPasswordLink(
  services: Services,
  secret: string,
): Promise<z.infer<typeof schemas.passwordLink>> {
  const { email } = await requireLink(services, secret);
  return { email, is_first: !(await findRegistered(services.db, email)) };
}

/** As `resetPassword`, but no limit stands in its way. */
export async function resetPasswordByLink(
  services: Services,
  { link: secret, new_password, terms_version }: z.output<typeof schemas.linkPasswordRequest>,
  visitor: Visitor,
): Promise<void> {
  const link = await requireLink(services, secret);
  const password_hash = await hashGuestPassword(services, new_password, null);
  await services.db.transaction().execute(async (trx) => {
    const { id } = await recover(trx, services, { ...link, password_hash, link }, visitor);
    if (terms_version == null) return;
    const terms = { terms_version, terms_accepted_at: services.now() };
    await trx.updateTable('users').set(terms).where('id', '=', id).execute();
  });
  await liftLimits(services, link.email);
}

/** Signs out everywhere but here. */
export async function changePassword(
  services: Services,
  caller: Caller,
  { old_password, new_password }: z.output<typeof schemas.changePasswordRequest>,
): Promise<void> {
  const confirmed = await confirmPassword(services, caller, old_password);
  const password_hash = await hashPassword(new_password);
  await services.db.transaction().execute(async (trx) => {
    const user = await lockConfirmed(trx, confirmed);
    await storePassword(trx, services, user, password_hash, caller.language, {
      token: caller.token_hash,
    });
  });
  await liftLimits(services, caller.email);
}
