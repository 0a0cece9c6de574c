import { hash, verify } from '@node-rs/argon2';
import type { Services } from '../platform/services.ts';
import { countHit } from '../platform/throttle/throttle.ts';
import { LIMITS } from './limits.ts';

// The library's algorithm is Argon2id unless told otherwise.
const COST = { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 };

// Normalised, because keyboards differ in how they spell an accented letter.
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize(), COST);
}

/** The first candidate with this password. With none it works just as long, so time tells nothing. */
export async function findByPassword<Candidate extends { password_hash: string }>(
  candidates: Candidate[],
  password: string,
): Promise<Candidate | undefined> {
  if (candidates.length === 0) await hashPassword(password);
  for (const candidate of candidates) {
    if (await verify(candidate.password_hash, password.normalize())) return candidate;
  }
  return undefined;
}

/** For a caller who is not signed in. A hash is costly on purpose, so each is counted first. */
export async function hashGuestPassword(
  { db, now }: Services,
  password: string,
  client: string | null,
): Promise<string> {
  await db.transaction().execute((trx) => countHit(trx, now(), [LIMITS.newPasswordByIp, client]));
  return hashPassword(password);
}
