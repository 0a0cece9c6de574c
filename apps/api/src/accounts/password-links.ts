import type { Database } from '../platform/database/tables.ts';
import { issueTicket } from './tickets.ts';

interface LinkWanted {
  email: string;
  publicUrl: string;
  now: number;
  lifetime: number;
}

/**
 * A long link that sets a password once. A later link does not end it, or a stranger could end
 * yours by asking for one. Setting a password in any way ends them all.
 */
export async function issuePasswordLink(
  trx: Database,
  { email, publicUrl, now, lifetime }: LinkWanted,
): Promise<string> {
  const secret = await issueTicket(trx, { email, purpose: 'password', expires_at: now + lifetime });
  // After the #, which a browser sends to no server and so to no log.
  return `${publicUrl}/set-password#${secret}`;
}
