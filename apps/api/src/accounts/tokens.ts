import type { Database, Tables } from '../platform/database/tables.ts';
import type { Caller } from '../platform/http/caller.ts';
import { sha256 } from '../platform/runtime/digest.ts';
import { DAY, HOUR } from '../platform/runtime/time.ts';
import { newSecret } from './tickets.ts';

/** From its last use. */
export const TOKEN_LIFETIME = 30 * DAY;
/** From sign-in, however much it is used. */
export const TOKEN_MAX_AGE = 365 * DAY;
/** A use is noted at most this often, so that a read is rarely also a write. */
const RENEWAL = HOUR;

export async function issueToken(
  db: Database,
  user_id: string,
  now: number,
  device: Partial<Pick<Tables['tokens'], 'browser' | 'system'>> = {},
): Promise<string> {
  const token = newSecret();
  const times = { created_at: now, expires_at: now + TOKEN_LIFETIME };
  await db
    .insertInto('tokens')
    .values({ token_hash: sha256(token), user_id, ...device, ...times })
    .execute();
  return token;
}

/** One from before sign-ins were dated has never been renewed, so its end tells. */
export function issuedAt(token: Pick<Tables['tokens'], 'created_at' | 'expires_at'>): number {
  return token.created_at ?? token.expires_at - TOKEN_LIFETIME;
}

export const bearerOf = (authorization = ''): string | undefined =>
  /^Bearer +(\S+)$/i.exec(authorization)?.[1];

type TokenHolder = Omit<Caller, 'role'> & Pick<Tables['users'], 'staff_role'>;

export async function findCaller(
  db: Database,
  token: string,
  now: number,
): Promise<TokenHolder | undefined> {
  const found = await db
    .selectFrom('tokens')
    .innerJoin('users', 'users.id', 'tokens.user_id')
    .select([
      'users.id',
      'users.email',
      'users.expires_at',
      'users.staff_role',
      'users.language',
      'tokens.token_hash',
      'tokens.expires_at as ends_at',
      'tokens.created_at as began_at',
    ])
    .where('tokens.token_hash', '=', sha256(token))
    .where('tokens.expires_at', '>', now)
    .executeTakeFirst();
  if (!found) return undefined;
  const { began_at, ends_at, ...holder } = found;
  const created_at = issuedAt({ created_at: began_at, expires_at: ends_at });
  if (created_at + TOKEN_MAX_AGE <= now) return undefined;
  if (ends_at <= now + TOKEN_LIFETIME - RENEWAL) {
    await db
      .updateTable('tokens')
      .set({ created_at, expires_at: now + TOKEN_LIFETIME })
      .where('token_hash', '=', holder.token_hash)
      .execute()
      // A database that can only be read still serves reads. Its health check tells of the rest.
      .catch(() => undefined);
  }
  return holder;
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
