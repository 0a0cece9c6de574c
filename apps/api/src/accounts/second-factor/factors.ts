import { randomUUID } from 'node:crypto';
import type { z } from 'zod';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Caller } from '../../platform/http/caller.ts';
import { isoTime, MINUTE } from '../../platform/runtime/time.ts';
import type { Services } from '../../platform/services.ts';
import { lockConfirmed } from '../confirm-password.ts';
import { queueNotice } from '../notices.ts';
import { findTicket, issueTicket, spendTicket, type Ticket } from '../tickets.ts';
import { revokeTokensOf } from '../tokens.ts';
import { lockCaller, type UserRow } from '../users.ts';
import { t } from './messages.ts';
import { replaceRecoveryCodes } from './recovery-codes.ts';
import type { factor } from './schemas.ts';

export type Factor = Tables['second_factors'];
type NewFactor = Omit<Factor, 'id' | 'user_id' | 'last_used_at' | 'created_at'>;

/** Long enough to install an authenticator app. */
const SET_UP_TIME = 30 * MINUTE;

export function readFactors(db: Database, userId: string): Promise<Factor[]> {
  return db
    .selectFrom('second_factors')
    .selectAll()
    .where('user_id', '=', userId)
    .orderBy('created_at')
    .orderBy('id')
    .execute();
}

export function describeFactor(row: Factor): z.infer<typeof factor> {
  const { id, kind, name, created_at, last_used_at } = row;
  const used = last_used_at === null ? null : isoTime(last_used_at);
  return { id, kind, name, created_at: isoTime(created_at), last_used_at: used };
}

export async function removeEveryFactor(trx: Database, userId: string): Promise<void> {
  for (const table of ['second_factors', 'recovery_codes'] as const) {
    await trx.deleteFrom(table).where('user_id', '=', userId).execute();
  }
}

/** The ticket stands for the password that was just confirmed. `payload` waits in it. */
export function startSetUp(
  { db, now }: Services,
  confirmed: UserRow,
  purpose: Factor['kind'],
  payload: string,
): Promise<string> {
  return db.transaction().execute(async (trx) => {
    const { email } = await lockConfirmed(trx, confirmed);
    return issueTicket(trx, { email, purpose, payload, expires_at: now() + SET_UP_TIME });
  });
}

const setUpEnded = (): ApiError => new ApiError('link_expired', () => t('setUpEnded'));

export async function requireSetUp(
  { db, now }: Services,
  caller: Caller,
  kind: Factor['kind'],
  secret: string,
): Promise<Ticket> {
  const ticket = await findTicket(db, kind, secret, now());
  if (ticket?.email !== caller.email) throw setUpEnded();
  if (ticket.used_at !== null) throw new ApiError('already_confirmed', () => t('alreadyAdded'));
  return ticket;
}

/**
 * A new authenticator replaces the old one. The first factor brings recovery codes, which are
 * returned, and signs the other devices out, since they came in on the password alone.
 */
export async function addFactor(
  services: Services,
  caller: Caller,
  ticket: Ticket,
  added: NewFactor,
): Promise<string[]> {
  const now = services.now();
  const codes = await services.db.transaction().execute(async (trx) => {
    const { id: user_id, email } = await lockCaller(trx, caller.id);
    if (!(await spendTicket(trx, ticket, now))) throw setUpEnded();
    const earlier = await readFactors(trx, user_id);
    const replaced = earlier.find(({ kind }) => kind === 'authenticator' && kind === added.kind);
    if (replaced) await trx.deleteFrom('second_factors').where('id', '=', replaced.id).execute();
    const isNew = await trx
      .insertInto('second_factors')
      .values({ ...added, id: randomUUID(), user_id, created_at: now })
      .onConflict((conflict) => conflict.column('credential_id').doNothing())
      .returning('id')
      .executeTakeFirst();
    if (!isNew) throw new ApiError('passkey_refused', () => t('passkeyRefused'));
    await queueNotice(
      trx,
      services,
      { to: email, language: caller.language },
      `${added.kind}_added`,
    );
    if (earlier.length > 0) return [];
    await revokeTokensOf(trx, user_id, caller.token_hash);
    return replaceRecoveryCodes(trx, user_id);
  });
  void services.jobs.outbox.run();
  return codes;
}
