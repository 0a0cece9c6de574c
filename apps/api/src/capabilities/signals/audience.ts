import { roleOf } from '../../accounts/staff.ts';
import type { Services } from '../../platform/services.ts';

/** Those of these sign-ins that may hear of a live signal now, as a member's call would judge them. */
export async function admitted(
  { db, config, now: clock }: Services,
  tokenHashes: string[],
): Promise<Set<string>> {
  if (tokenHashes.length === 0) return new Set();
  const now = clock();
  const holders = await db
    .selectFrom('tokens')
    .innerJoin('users', 'users.id', 'tokens.user_id')
    .select(['tokens.token_hash', 'users.email', 'users.staff_role', 'users.expires_at'])
    .where('tokens.token_hash', 'in', tokenHashes)
    .where('tokens.expires_at', '>', now)
    .where('users.banned_at', 'is', null)
    .execute();
  return new Set(
    holders
      .filter((holder) => (holder.expires_at ?? 0) > now || roleOf(config, holder) !== null)
      .map(({ token_hash }) => token_hash),
  );
}
