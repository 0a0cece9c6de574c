import { randomBytes } from 'node:crypto';
import type { Database, Tables } from '../platform/database/tables.ts';
import type { Caller } from '../platform/http/caller.ts';
import { sha256 } from '../platform/runtime/digest.ts';
import { DAY } from '../platform/runtime/time.ts';

const LIFETIME = 30 * DAY;

export async function issueToken(db: Database, userId: string, now: number): Promise<string> {
  const token = randomBytes(32).toString('base64url');
  await db
    .insertInto('tokens')
    .values({ token_hash: sha256(token), user_id: userId, expires_at: now + LIFETIME })
    .execute();
  return token;
}

type TokenHolder = Omit<Caller, 'role'> & Pick<Tables['users'], 'staff_role'>;

export function findCaller(
  db: Database,
  token: string,
  now: number,
): Promise<TokenHolder | undefined> {
  return db
    .selectFrom('tokens')
    .innerJoin('users', 'users.id', 'tokens.user_id')
    .select([
      'users.id',
      'users.email',
      'users.expires_at',
      'users.staff_role',
      'tokens.token_hash',
    ])
    .where('tokens.token_hash', '=', sha256(token))
    .where('tokens.expires_at', '>', now)
    .executeTakeFirst();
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
