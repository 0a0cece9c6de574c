import { sql, type SqlBool } from 'kysely';
import { recheckOrders } from '../billing/orders.ts';
import { setLink } from '../channel/links.ts';
import { forgetElsewhere } from '../channel/roster.ts';
import type { Database } from '../database/tables.ts';
import { ApiError } from '../http/api-error.ts';
import type { Services } from '../services.ts';
import { confirmPassword } from './new-password.ts';
import { scrubMentions } from './scrub-mentions.ts';
import type { Caller } from './tokens.ts';
import { escapeLike } from './user-filter.ts';
import { isAdmin, lockCaller, type UserRow } from './users.ts';

async function eraseTraces(trx: Database, { id, email, telegram_id }: UserRow): Promise<void> {
  for (const table of ['tokens', 'days', 'mark_requests'] as const) {
    await trx.deleteFrom(table).where('user_id', '=', id).execute();
  }
  for (const table of ['codes', 'sign_up_attempts', 'contact_messages'] as const) {
    await trx.deleteFrom(table).where('email', '=', email).execute();
  }
  await trx.deleteFrom('outbox').where('about', '=', email).execute();
  for (const subject of telegram_id === null ? [email] : [email, String(telegram_id)]) {
    const pattern = `%:${escapeLike(subject)}`;
    await trx
      .deleteFrom('throttles')
      .where(sql<SqlBool>`key like ${pattern} escape '!'`)
      .execute();
  }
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
  if (isAdmin(services.config, caller.email)) {
    throw new ApiError(
      'admin_protected',
      "An admin's account cannot be deleted. Take it out of ADMIN_EMAILS first.",
    );
  }
  await services.db.transaction().execute(async (trx) => {
    // Refuses one who was banned while we checked the password: deleting must not lift a ban.
    const user = await lockCaller(trx, id);
    await setLink(trx, id, null);
    await eraseTraces(trx, user);
    await scrubMentions(trx, user);
    await recheckOrders(trx, id, services.now());
    if (services.telegram && user.telegram_id !== null) {
      await forgetElsewhere(trx, services.telegram.channelId, user.telegram_id);
    }
    await trx
      .updateTable('users')
      .set({
        email: `deleted:${id}`,
        password_hash: '',
        first_name: '',
        last_name: '',
        search_text: '',
        remind_at: null,
        deleted_at: services.now(),
      })
      .where('id', '=', id)
      .execute();
  });
  void services.channel.run();
}
