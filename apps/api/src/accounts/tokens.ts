import { randomBytes } from 'node:crypto';
import { prepared } from '../database/prepared.ts';
import type { Database } from '../database/tables.ts';
import { sha256 } from '../digest.ts';
import { DAY } from '../time.ts';

const LIFETIME = 30 * DAY;

/** Whoever holds a valid token. */
export interface Caller {
  id: string;
  email: string;
  expires_at: number | null;
  token_hash: string;
}

export async function issueToken(db: Database, userId: string, now: number): Promise<string> {
  const token = randomBytes(32).toString('base64url');
  await db
    .insertInto('tokens')
    .values({ token_hash: sha256(token), user_id: userId, expires_at: now + LIFETIME })
    .execute();
  return token;
}

const callerByHash = prepared((db, hash: string, now: number) =>
  db
    .selectFrom('tokens')
    .innerJoin('users', 'users.id', 'tokens.user_id')
    .select(['users.id', 'users.email', 'users.expires_at', 'tokens.token_hash'])
    .where('tokens.token_hash', '=', hash)
    .where('tokens.expires_at', '>', now),
);

export function findCaller(db: Database, token: string, now: number): Promise<Caller | undefined> {
  return callerByHash(db, sha256(token), now);
}

export async function revokeToken(db: Database, tokenHash: string): Promise<void> {
  await db.deleteFrom('tokens').where('token_hash', '=', tokenHash).execute();
}

export async function revokeTokensOf(db: Database, userId: string, sparedHash = ''): Promise<void> {
  await db
    .deleteFrom('tokens')
    .where('user_id', '=', userId)
    .where('token_hash', '!=', sparedHash)
    .execute();
}
