import { availableParallelism } from 'node:os';
import { hash, verify } from '@node-rs/argon2';
import pLimit from 'p-limit';
import { ApiError } from '../platform/http/api-error.ts';
import type { Services } from '../platform/services.ts';
import { countHit } from '../platform/throttle/throttle.ts';
import { LIMITS } from './limits.ts';
import { t } from './messages.ts';

// The library's algorithm is Argon2id unless told otherwise.
const COST = { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 };

/** One core stays free for requests, and one of Node's four worker threads for files and DNS. */
const HASHES_AT_ONCE = Math.max(1, Math.min(availableParallelism() - 1, 3));
/** About as many as are hashed in the 15 seconds that the app waits. */
const MAX_WAITING = 500 * HASHES_AT_ONCE;

const hashing = pLimit(HASHES_AT_ONCE);
/** More than hash at once, so that some talk to the database while the others hash. */
const attempts = pLimit(HASHES_AT_ONCE + 2);

/**
 * Queues a guest's whole attempt, not only its hash. A crowd would otherwise hold every database
 * connection, and the guesses counted ahead of their check would trip the limit of a shared address.
 */
export function inPasswordQueue<Result>(attempt: () => Promise<Result>): Promise<Result> {
  if (attempts.pendingCount < MAX_WAITING) return attempts(attempt);
  return Promise.reject(new ApiError('rate_limited', () => t('busy'), { retryAfterSeconds: 15 }));
}

// Normalised, because keyboards differ in how they spell an accented letter.
export function hashPassword(password: string): Promise<string> {
  return hashing(() => hash(password.normalize(), COST));
}

/** The first candidate with this password. With none it works just as long, so time tells nothing. */
export async function findByPassword<Candidate extends { password_hash: string }>(
  candidates: Candidate[],
  password: string,
): Promise<Candidate | undefined> {
  if (candidates.length === 0) await hashPassword(password);
  for (const candidate of candidates) {
    const isRight = await hashing(() => verify(candidate.password_hash, password.normalize()));
    if (isRight) return candidate;
  }
  return undefined;
}

/** For a caller who is not signed in. A hash is costly on purpose, so each is counted first. */
export function hashGuestPassword(
  { db, now }: Services,
  password: string,
  client: string | null,
): Promise<string> {
  return inPasswordQueue(async () => {
    await db.transaction().execute((trx) => countHit(trx, now(), [LIMITS.newPasswordByIp, client]));
    return hashPassword(password);
  });
}
