/** The buyer's side of a claim. */
import { randomUUID } from 'node:crypto';
import type { z } from 'zod';
import { lockCaller } from '../../../accounts/users.ts';
import type { Database, Tables } from '../../../platform/database/tables.ts';
import { ApiError, invalid } from '../../../platform/http/api-error.ts';
import { sha256 } from '../../../platform/runtime/digest.ts';
import type { Language } from '../../../platform/runtime/languages.ts';
import { DAY, isoTime } from '../../../platform/runtime/time.ts';
import type { Services } from '../../../platform/services.ts';
import { countHit, type Limit } from '../../../platform/throttle/throttle.ts';
import { isReferenceSpent, referenceHash, referenceRefusal, squeezed } from '../reference.ts';
import { tellStaff } from './claim-mail.ts';
import { t } from './messages.ts';
import { findQuote, presentTerms, QUOTE_LIFETIME } from './quotes.ts';
import type { Claim, claimRequest } from './schemas.ts';
import type { Terms } from './tables.ts';

type Row = Tables['claims'];
type Request = z.output<typeof claimRequest>;

const CLAIMS: Limit = { name: 'claim', max: 20, window: DAY, refusal: () => t('tooManyClaims') };

export function alreadySettled({ status }: Row): ApiError {
  return new ApiError('claim_settled', () => t('settled', { status }));
}

async function termsSeen(
  trx: Database,
  userId: string,
  request: Request,
  now: number,
): Promise<Terms> {
  if (!request.quote_id) return presentTerms(trx, request.plan_id);
  const quote = await findQuote(trx, userId, request, now);
  if (!quote) throw invalid(() => ({ quote_id: t('quoteGone') }));
  const { plan_slug, plan_name, days, amount, currency } = quote;
  return { plan_slug, plan_name, days, amount, currency };
}

async function nameOfMethod(
  trx: Database,
  { method_id, quote_id }: Request,
  now: number,
): Promise<string> {
  const method = await trx
    .selectFrom('payment_methods')
    .select(['name', 'removed_at'])
    .where('id', '=', method_id)
    .executeTakeFirst();
  // One who holds a quote may have paid just before the method was removed.
  const offeredSince = quote_id ? now - QUOTE_LIFETIME : Infinity;
  if (method && (method.removed_at === null || method.removed_at > offeredSince))
    return method.name;
  throw invalid(() => ({ method_id: t('methodGone') }));
}

async function isWaitingFor(
  trx: Database,
  user_id: string,
  reference_hash: string,
): Promise<boolean> {
  const own = await trx
    .selectFrom('claims')
    .select('id')
    .where((row) => row.and({ user_id, reference_hash, status: 'waiting' }))
    .executeTakeFirst();
  return own !== undefined;
}

/** Puts a claim in the queue, and returns its id. */
export function sendClaim(
  services: Services,
  user_id: string,
  request: Request,
  language: Language = null,
): Promise<string> {
  const { reference, method_id } = request;
  const reference_hash = referenceHash(reference);
  return services.db.transaction().execute(async (trx) => {
    const buyer = await lockCaller(trx, user_id);
    const now = services.now();
    if (await isWaitingFor(trx, user_id, reference_hash)) {
      throw referenceRefusal(() => t('alreadyWaiting'));
    }
    await countHit(trx, now, [CLAIMS, user_id]);
    const claim = await trx
      .insertInto('claims')
      .values({
        ...(await termsSeen(trx, user_id, request, now)),
        id: randomUUID(),
        user_id,
        method_id,
        method_name: await nameOfMethod(trx, request, now),
        reference,
        reference_hash,
        spelling_hash: sha256(squeezed(reference)),
        status: 'waiting',
        language,
        created_at: now,
      })
      .onConflict((conflict) => conflict.doNothing())
      .returningAll()
      .executeTakeFirst();
    // Asked after the insert, which has waited for any approval of the same reference to end.
    if (!claim || (await isReferenceSpent(trx, reference))) {
      throw referenceRefusal(() => t('referenceTaken'));
    }
    await tellStaff(trx, services, claim, buyer.email);
    return claim.id;
  });
}

/** For a buyer who sent the wrong reference. It frees that reference. */
export async function withdrawClaim(
  { db, now }: Services,
  user_id: string,
  id: string,
): Promise<void> {
  await db
    .updateTable('claims')
    .set({ status: 'withdrawn', decided_at: now() })
    .where((row) => row.and({ id, user_id, status: 'waiting' }))
    .execute();
  const claim = await db
    .selectFrom('claims')
    .selectAll()
    .where((row) => row.and({ id, user_id }))
    .executeTakeFirstOrThrow(() => new ApiError('not_found', () => t('claimGone')));
  if (claim.status !== 'withdrawn') throw alreadySettled(claim);
}

export function toClaim(row: Row): Claim {
  const { id, plan_slug, plan_name, days, amount, currency, method_name, reference } = row;
  return {
    id,
    plan_slug,
    plan_name,
    days,
    amount,
    currency,
    method_name,
    reference,
    status: row.status,
    reason: row.reason,
    decided_at: row.decided_at === null ? null : isoTime(row.decided_at),
    created_at: isoTime(row.created_at),
  };
}

/** Newest first. */
export async function readOwnClaims(db: Database, userId: string): Promise<Claim[]> {
  const claims = await db
    .selectFrom('claims')
    .selectAll()
    .where('user_id', '=', userId)
    .orderBy('created_at', 'desc')
    .orderBy('id')
    .execute();
  return claims.map(toClaim);
}
