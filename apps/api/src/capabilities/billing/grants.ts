import { randomUUID } from 'node:crypto';
import type { z } from 'zod';
import { lockUserByEmail } from '../../accounts/users.ts';
import { USER, type Change } from '../../platform/audit/audit.ts';
import { ApiError, invalid } from '../../platform/http/api-error.ts';
import { DAY } from '../../platform/runtime/time.ts';
import type { Services } from '../../platform/services.ts';
import { addGrant, readLedgers, withdraw } from './ledger.ts';
import { t } from './messages.ts';
import { priceWithCode } from './money.ts';
import { queueReceipt } from './payment-mail.ts';
import { findPlan, readCurrency } from './plans.ts';
import { nextGrantKey } from './reference.ts';
import type { grantRequest, takeBackRequest, updatePackageRequest } from './schemas.ts';
import { unusedAt } from './timeline.ts';

/** Adds a plan's days to a user's, once for each idempotency key. */
export function grantPlan(
  services: Services,
  adminId: string,
  { email, plan_id }: z.output<typeof updatePackageRequest>,
  idempotencyKey: string = randomUUID(),
): Change {
  return async (trx, now) => {
    const { id: user_id } = await lockUserByEmail(trx, email);
    const { slug: plan_slug, name: plan_name, days } = await findPlan(trx, plan_id);
    const grant = { user_id, plan_slug, grant_key: `admin:${adminId}:${idempotencyKey}` };
    if (await addGrant(trx, services, { ...grant, plan_name, days, source: 'admin' }, now)) {
      const summary = t('gavePlan', { user: USER, days, plan: plan_name });
      return { area: 'users', summary, user_id };
    }

    const sameGrant = await trx
      .selectFrom('ledger')
      .select('position')
      .where((row) => row.and(grant))
      .executeTakeFirst();
    if (sameGrant) return null;
    throw new ApiError('idempotency_key_reused', () => t('idempotencyKeyReused'));
  };
}

/** Adds days for a payment that was made some other way. */
export function grantDays(
  services: Services,
  { email, days, reference, amount }: z.output<typeof grantRequest>,
): Change {
  return async (trx, now) => {
    const { id: user_id } = await lockUserByEmail(trx, email);
    const currency = await readCurrency(trx);
    const plan = await trx
      .selectFrom('plans')
      .select('name')
      .where((row) => row.and({ days, is_trial: 0, renews: 0, status: 'listed' }))
      .orderBy('position')
      .executeTakeFirst();
    const grant_key = await nextGrantKey(trx, reference);
    const grant = { user_id, grant_key, plan_name: plan?.name ?? t('grantName', { days }), days };
    await addGrant(trx, services, { ...grant, plan_slug: 'manual', source: 'admin' }, now);

    const payment = { user_id, grant_key, reference, amount, currency };
    await trx
      .insertInto('manual_payments')
      .values({ ...payment, is_taken_back: 0, created_at: now })
      .execute();
    if (amount > 0) await queueReceipt(trx, services, { ...grant, ...payment }, now);
    const summary = t('gaveDays', {
      user: USER,
      days,
      amount: priceWithCode(amount, currency),
      reference,
    });
    return { area: 'users', summary, user_id };
  };
}

/** Removes a grant's unused time for good. A payment entered with it is undone, reference and all. */
export function takeBack(
  services: Services,
  { email, grant_id, reason }: z.output<typeof takeBackRequest>,
): Change {
  return async (trx, now) => {
    const { id: user_id } = await lockUserByEmail(trx, email);
    const ledger = await readLedgers(trx, [user_id]);
    const grant = ledger.find(
      ({ kind, position }) => kind === 'grant' && String(position) === grant_id,
    );
    if (!grant) throw invalid(() => ({ grant_id: t('foreignGrant') }));
    const { grant_key, plan_name } = grant;
    if (!(await withdraw(trx, services, grant, now))) return null;

    await trx
      .updateTable('manual_payments')
      .set({ is_taken_back: 1 })
      .where('grant_key', '=', grant_key)
      .execute();
    const left = unusedAt(ledger, now).find(({ grantKey }) => grantKey === grant_key)?.left ?? 0;
    const summary = t('tookBack', { user: USER, plan: plan_name, days: Math.ceil(left / DAY) });
    return { area: 'users', summary, user_id, reason };
  };
}
