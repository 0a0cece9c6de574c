import Bowser from 'bowser';
import type { z } from 'zod';
import type { Database } from '../platform/database/tables.ts';
import { sha256 } from '../platform/runtime/digest.ts';
import { isoTime } from '../platform/runtime/time.ts';
import type { device } from './schemas.ts';
import { issuedAt, issueToken, revokeToken, TOKEN_LIFETIME, TOKEN_MAX_AGE } from './tokens.ts';
import { rememberDevice, type Visitor } from './visitor.ts';

export interface SignedIn {
  id: string;
  access_token: string;
}

/** Two names, such as Chrome and Android. The header itself is not kept. */
function describe(userAgent: string): Record<'browser' | 'system', string | null> {
  const { browser, os } = Bowser.parse(userAgent || ' ');
  return { browser: browser.name?.slice(0, 40) || null, system: os.name?.slice(0, 40) || null };
}

/** The last step of every way to sign in. Call it with the user locked. */
export async function signInDevice(
  trx: Database,
  id: string,
  visitor: Visitor,
  now: number,
): Promise<SignedIn> {
  await rememberDevice(trx, id, visitor, now);
  return { id, access_token: await issueToken(trx, id, now, describe(visitor.userAgent)) };
}

/** Where a user is signed in: the device with `ownHash` first, then the last used. */
export async function listDevices(
  db: Database,
  userId: string,
  now: number,
  ownHash = '',
): Promise<z.infer<typeof device>[]> {
  const tokens = await db
    .selectFrom('tokens')
    .selectAll()
    .where('user_id', '=', userId)
    .where('expires_at', '>', now)
    .orderBy('expires_at', 'desc')
    .execute();
  return tokens
    .filter((token) => issuedAt(token) + TOKEN_MAX_AGE > now)
    .map(({ token_hash, browser, system, created_at, expires_at }) => ({
      id: sha256(token_hash),
      browser,
      system,
      is_current: token_hash === ownHash,
      signed_in_at: isoTime(issuedAt({ created_at, expires_at })),
      last_used_at: isoTime(expires_at - TOKEN_LIFETIME),
    }))
    .sort((a, b) => Number(b.is_current) - Number(a.is_current));
}

export async function signOutDevice(db: Database, userId: string, id: string): Promise<void> {
  const tokens = await db
    .selectFrom('tokens')
    .select('token_hash')
    .where('user_id', '=', userId)
    .execute();
  const named = tokens.find(({ token_hash }) => sha256(token_hash) === id);
  if (named) await revokeToken(db, named.token_hash);
}
