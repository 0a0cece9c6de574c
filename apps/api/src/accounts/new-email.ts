import type { z } from 'zod';
import type { Database } from '../platform/database/tables.ts';
import { ApiError, invalid } from '../platform/http/api-error.ts';
import type { Caller } from '../platform/http/caller.ts';
import type { Services } from '../platform/services.ts';
import { countHit } from '../platform/throttle/throttle.ts';
import { redeemCode, sendCode } from './codes.ts';
import { confirmPassword, lockConfirmed } from './confirm-password.ts';
import { LIMITS } from './limits.ts';
import { t } from './messages.ts';
import { queueNotice } from './notices.ts';
import { recipientOf } from './recipients.ts';
import type { confirmEmailRequest, newEmailRequest } from './schemas.ts';
import { withdrawSecrets } from './tickets.ts';
import { revokeTokensOf } from './tokens.ts';
import { findUser, isAdmin, lockCaller, searchText, type UserRow } from './users.ts';

async function requireFree(
  db: Database,
  { config }: Services,
  user: UserRow,
  email: string,
): Promise<void> {
  if (email === user.email) throw invalid(() => ({ email: t('sameEmail') }));
  // The site would lose this owner, and whoever signed up with the old address would become one.
  if (isAdmin(config, user.email) && !isAdmin(config, email)) {
    throw new ApiError('admin_protected', () => t('listedOwner'));
  }
  if (await findUser(db, email)) throw new ApiError('email_registered', () => t('emailTaken'));
}

/** Mails a code to the new address. Until it is entered nothing changes, and nothing is reserved. */
export async function startEmailChange(
  services: Services,
  caller: Caller,
  { email, password }: z.output<typeof newEmailRequest>,
  client: string | null,
): Promise<void> {
  const user = await confirmPassword(services, caller, password);
  await requireFree(services.db, services, user, email);
  const owner = { email, purpose: 'new_email' as const, attempt_id: user.id };
  await sendCode(services, owner, { client, language: caller.language }, async (trx) => {
    await countHit(trx, services.now(), [LIMITS.newEmails, user.id]);
    await lockConfirmed(trx, user);
  });
}

/** Signs out everywhere but here, and tells the old address. A repeat changes nothing. */
export async function finishEmailChange(
  services: Services,
  caller: Caller,
  { email, otp }: z.output<typeof confirmEmailRequest>,
  client: string | null,
  alongside: (trx: Database, before: UserRow) => Promise<unknown>,
): Promise<void> {
  if (caller.email === email) return;
  const claim = { email, otp, purpose: 'new_email' as const, attempt_id: caller.id };
  await redeemCode(services, claim, client, async (trx) => {
    const user = await lockCaller(trx, caller.id);
    await requireFree(trx, services, user, email);
    await trx
      .updateTable('users')
      .set({ email, search_text: searchText(user, email) })
      .where('id', '=', user.id)
      .execute();
    const changed_at = services.now();
    await trx
      .insertInto('former_emails')
      .values({ user_id: user.id, email: user.email, changed_at })
      .onConflict((conflict) => conflict.columns(['user_id', 'email']).doUpdateSet({ changed_at }))
      .execute();
    for (const address of [user.email, email]) await withdrawSecrets(trx, address);
    await revokeTokensOf(trx, user.id, caller.token_hash);
    await queueNotice(trx, services, recipientOf(user, caller.language), 'email', {
      newEmail: email,
    });
    await alongside(trx, user);
  });
  void services.jobs.outbox.run();
}
