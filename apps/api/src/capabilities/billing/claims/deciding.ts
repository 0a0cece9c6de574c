/** The staff's side of a claim. */
import type { z } from 'zod';
import { requireMayActOn } from '../../../accounts/staff.ts';
import { lockUser, type UserRow } from '../../../accounts/users.ts';
import { USER, type Change } from '../../../platform/audit/audit.ts';
import type { Database, Tables } from '../../../platform/database/tables.ts';
import { ApiError, invalid } from '../../../platform/http/api-error.ts';
import type { Caller } from '../../../platform/http/caller.ts';
import type { Services } from '../../../platform/services.ts';
import { addGrant } from '../ledger.ts';
import { queueReceipt } from '../payment-mail.ts';
import { nextGrantKey } from '../reference.ts';
import { inWords, tellOfRefusal } from './claim-mail.ts';
import { t } from './messages.ts';
import type { approveRequest, refuseRequest } from './schemas.ts';
import { alreadySettled } from './sending.ts';
import type { ClaimedPayments } from './tables.ts';

type Row = Tables['claims'];
type Verdict = Pick<Row, 'status' | 'decided_at'> & Partial<Pick<Row, 'reason'>>;

/** Takes a claim out of the queue. Returns null if someone has just decided the same. */
async function decide(
  trx: Database,
  { config }: Services,
  caller: Caller,
  id: string,
  verdict: Verdict,
): Promise<{ claim: Row; buyer: UserRow } | null> {
  const read = (): Promise<Row> =>
    trx
      .selectFrom('claims')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirstOrThrow(() => new ApiError('not_found', () => t('claimGone')));
  const buyer = await lockUser(trx, (await read()).user_id);
  requireMayActOn(config, caller, buyer);
  const claim = await trx
    .updateTable('claims')
    .set(verdict)
    .where((row) => row.and({ id, status: 'waiting' }))
    .returningAll()
    .executeTakeFirst();
  if (claim) return { claim, buyer };
  const settled = await read();
  if (settled.status === verdict.status) return null;
  throw alreadySettled(settled);
}

/** Grants the claim's days and records its money, as a payment entered by hand does. */
export function approveClaim(
  services: Services,
  caller: Caller,
  { id, amount: received }: z.output<typeof approveRequest>,
): Change {
  return async (trx, now) => {
    const decided = await decide(trx, services, caller, id, {
      status: 'approved',
      decided_at: now,
    });
    if (!decided) return null;
    const { claim, buyer } = decided;
    if (buyer.banned_at !== null) throw invalid(() => ({ id: t('buyerBanned') }));

    const { user_id, plan_slug, plan_name, days, method_id, reference, currency } = claim;
    const amount = received ?? claim.amount;
    const grant_key = await nextGrantKey(trx, reference);
    const grant = { user_id, grant_key, plan_slug, plan_name, days };
    const payment = { user_id, grant_key, reference, amount, currency };
    await addGrant(trx, services, { ...grant, source: 'admin' }, now);
    await trx
      .withTables<ClaimedPayments>()
      .insertInto('manual_payments')
      .values({ ...payment, plan_slug, method_id, is_taken_back: 0, created_at: now })
      .execute();
    await trx.updateTable('claims').set({ grant_key, amount }).where('id', '=', id).execute();
    await trx
      .deleteFrom('quotes')
      .where((row) => row.and({ user_id, plan_slug }))
      .execute();
    await queueReceipt(trx, services, { ...grant, ...payment, language: claim.language }, now);
    const summary = t('approvedClaim', { ...inWords({ ...claim, amount }), user: USER });
    return { area: 'payments', summary, user_id };
  };
}

/** Tells the buyer why, and frees the reference. */
export function refuseClaim(
  services: Services,
  caller: Caller,
  { id, reason }: z.output<typeof refuseRequest>,
): Change {
  return async (trx, now) => {
    const decided = await decide(trx, services, caller, id, {
      status: 'refused',
      reason,
      decided_at: now,
    });
    if (!decided) return null;
    const { claim, buyer } = decided;
    await tellOfRefusal(trx, services, claim, { buyer, reason });
    const summary = t('refusedClaim', { ...inWords(claim), user: USER });
    return { area: 'payments', summary, user_id: buyer.id, reason };
  };
}
