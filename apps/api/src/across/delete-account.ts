import { confirmPassword } from '../accounts/confirm-password.ts';
import { eraseAddress, eraseCredentials, formerEmailsOf } from '../accounts/own-data.ts';
import { lockCaller, type UserRow } from '../accounts/users.ts';
import type { Database } from '../platform/database/tables.ts';
import { ApiError } from '../platform/http/api-error.ts';
import type { Caller } from '../platform/http/caller.ts';
import type { Services } from '../platform/services.ts';
import { scrubAudit } from './audit-log.ts';
import { fromEach, wakeEach } from './capabilities.ts';
import { t } from './messages.ts';

async function eraseTraces(trx: Database, user: UserRow): Promise<void> {
  for (const email of [user.email, ...(await formerEmailsOf(trx, user.id))]) {
    const known = { ...user, email };
    if (email !== user.email) await fromEach((each) => each.eraseFormerEmail?.(trx, known));
    await eraseAddress(trx, email);
    await scrubAudit(trx, known);
  }
  await eraseCredentials(trx, user.id);
}

/**
 * Erases the person and their record. A blank row stays for the ledger and the payments, so a late
 * webhook still settles and the address's trial stays used.
 */
export async function deleteAccount(
  services: Services,
  caller: Caller,
  password: string,
): Promise<void> {
  const { id } = await confirmPassword(services, caller, password);
  if (caller.role) {
    throw new ApiError('admin_protected', () => t('adminNotDeletable'));
  }
  await services.db.transaction().execute(async (trx) => {
    // Refuses one who was banned while we checked the password: deleting must not lift a ban.
    const user = await lockCaller(trx, id);
    await fromEach((capability) => capability.erase?.(trx, user, services));
    await eraseTraces(trx, user);
    await trx
      .updateTable('users')
      .set({
        email: `deleted:${id}`,
        password_hash: '',
        first_name: '',
        last_name: '',
        search_text: '',
        language: null,
        remind_at: null,
        deleted_at: services.now(),
      })
      .where('id', '=', id)
      .execute();
  });
  wakeEach(services);
}
