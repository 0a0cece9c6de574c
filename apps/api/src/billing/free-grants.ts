import { randomUUID } from 'node:crypto';
import type { z } from 'zod';
import { findUser, type UserRow } from '../accounts/users.ts';
import { sha256 } from '../digest.ts';
import { ApiError, invalid } from '../http/api-error.ts';
import type { Services } from '../services.ts';
import { addGrant, type Grant } from './ledger.ts';
import { findPlan, type PlanRow } from './plans.ts';
import type { updatePackageRequest } from './schemas.ts';

function grantPlan(
  { db, now }: Services,
  plan: PlanRow,
  cause: Pick<Grant, 'user_id' | 'source' | 'grant_key'>,
): Promise<boolean> {
  const grant = { ...cause, plan_slug: plan.slug, plan_name: plan.name, days: plan.days };
  return db.transaction().execute((trx) => addGrant(trx, grant, now()));
}

/** By address, which outlasts any one account, and hashed, so that the ledger does not name it. */
export function trialKey(email: string): string {
  return `trial:${sha256(email)}`;
}

export async function grantTrial(
  services: Services,
  user: Pick<UserRow, 'id' | 'email'>,
  plan: PlanRow,
): Promise<void> {
  const grant_key = trialKey(user.email);
  if (await grantPlan(services, plan, { user_id: user.id, source: 'trial', grant_key })) return;
  throw new ApiError('trial_used', 'You have already used your free trial. Please choose a plan.');
}

/** Adds a plan's days to a user's, once for each idempotency key. Returns the user's id. */
export async function grantByAdmin(
  services: Services,
  adminId: string,
  { email, plan_id }: z.output<typeof updatePackageRequest>,
  idempotencyKey: string = randomUUID(),
): Promise<string> {
  const { db } = services;
  const user = await findUser(db, email);
  if (!user) throw invalid({ email: 'Email does not belong to any user.' });
  const plan = await findPlan(db, plan_id);
  const grant_key = `admin:${adminId}:${idempotencyKey}`;
  if (await grantPlan(services, plan, { user_id: user.id, source: 'admin', grant_key })) {
    return user.id;
  }

  const sameGrant = await db
    .selectFrom('ledger')
    .select('position')
    .where((row) => row.and({ user_id: user.id, grant_key, plan_slug: plan.slug }))
    .executeTakeFirst();
  if (sameGrant) return user.id;
  throw new ApiError(
    'idempotency_key_reused',
    'This request was already used for another user or plan. Reload the page and try again.',
  );
}
