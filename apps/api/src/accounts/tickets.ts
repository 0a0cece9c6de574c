import { randomBytes } from 'node:crypto';
import type { Database, Tables } from '../platform/database/tables.ts';
import { sha256 } from '../platform/runtime/digest.ts';

export type Ticket = Tables['tickets'];

export const newSecret = (): string => randomBytes(32).toString('base64url');

/** A secret for the second half of something. It is too long to guess, so no limit guards it. */
export async function issueTicket(
  db: Database,
  ticket: Pick<Ticket, 'email' | 'purpose' | 'expires_at'> & { payload?: string },
): Promise<string> {
  const secret = newSecret();
  await db
    .insertInto('tickets')
    .values({ payload: '', ...ticket, ticket_hash: sha256(secret) })
    .execute();
  return secret;
}

/** Also one that is used up, so that a repeat after a lost reply can be told what happened. */
export function findTicket(
  db: Database,
  purpose: Ticket['purpose'],
  secret: string,
  now: number,
): Promise<Ticket | undefined> {
  return db
    .selectFrom('tickets')
    .selectAll()
    .where('ticket_hash', '=', sha256(secret))
    .where('purpose', '=', purpose)
    .where('expires_at', '>', now)
    .executeTakeFirst();
}

/** False when another request has used or withdrawn it. */
export async function spendTicket(trx: Database, ticket: Ticket, now: number): Promise<boolean> {
  const spent = await trx
    .updateTable('tickets')
    .set({ used_at: now, payload: '' })
    .where('ticket_hash', '=', ticket.ticket_hash)
    .where('used_at', 'is', null)
    .returning('ticket_hash')
    .executeTakeFirst();
  return spent !== undefined;
}

/** Ends every code, link, sign-up and half-done sign-in of an address. */
export async function withdrawSecrets(trx: Database, email: string, spared = ''): Promise<void> {
  for (const table of ['codes', 'sign_up_attempts'] as const) {
    await trx.deleteFrom(table).where('email', '=', email).execute();
  }
  await trx
    .deleteFrom('tickets')
    .where('email', '=', email)
    .where('ticket_hash', '!=', spared)
    .execute();
}
