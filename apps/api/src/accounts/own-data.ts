import type { Database } from '../platform/database/tables.ts';
import { isoTime } from '../platform/runtime/time.ts';
import type { Services } from '../platform/services.ts';
import { forgetHits } from '../platform/throttle/throttle.ts';
import { listDevices } from './devices.ts';
import { describeFactor, readFactors, removeEveryFactor } from './second-factor/factors.ts';
import { withdrawSecrets } from './tickets.ts';
import { revokeTokensOf } from './tokens.ts';
import type { UserRow } from './users.ts';

/** The sections of a downloaded record that say how the account is entered. None holds a secret. */
export async function readSecurityRecord(
  { db, now }: Services,
  { id, terms_accepted_at }: UserRow,
): Promise<Record<string, unknown>> {
  const former = await db
    .selectFrom('former_emails')
    .select(['email', 'changed_at'])
    .where('user_id', '=', id)
    .orderBy('changed_at')
    .execute();
  const devices = await listDevices(db, id, now());
  return {
    terms_accepted_at: terms_accepted_at && isoTime(terms_accepted_at),
    former_emails: former.map(({ email, changed_at }) => ({ email, until: isoTime(changed_at) })),
    second_factors: (await readFactors(db, id)).map(describeFactor),
    devices: devices.map(({ is_current: _isCurrent, ...device }) => device),
  };
}

/** A user's earlier addresses, but for those that another account holds now. */
export async function formerEmailsOf(db: Database, userId: string): Promise<string[]> {
  const former = await db
    .selectFrom('former_emails')
    .leftJoin('users', 'users.email', 'former_emails.email')
    .select('former_emails.email')
    .where('former_emails.user_id', '=', userId)
    .where('users.id', 'is', null)
    .execute();
  return former.map(({ email }) => email);
}

export async function eraseAddress(trx: Database, email: string): Promise<void> {
  await withdrawSecrets(trx, email);
  for (const table of ['outbox', 'undelivered_mail'] as const) {
    await trx.deleteFrom(table).where('about', '=', email).execute();
  }
  await forgetHits(trx, email);
}

export async function eraseCredentials(trx: Database, userId: string): Promise<void> {
  await revokeTokensOf(trx, userId);
  await removeEveryFactor(trx, userId);
  for (const table of ['known_devices', 'former_emails'] as const) {
    await trx.deleteFrom(table).where('user_id', '=', userId).execute();
  }
  await forgetHits(trx, userId);
  const asked = await trx
    .deleteFrom('codes')
    .where('attempt_id', '=', userId)
    .returning('email')
    .execute();
  for (const { email } of asked) await forgetHits(trx, `new_email:${email}`);
}
