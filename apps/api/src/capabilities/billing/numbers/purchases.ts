import { DAY, isoTime } from '../../../platform/runtime/time.ts';
import type { Wording } from '../../../platform/runtime/wording.ts';
import type { Services } from '../../../platform/services.ts';
import { readLedgers } from '../ledger.ts';
import { readPlanNaming } from '../plan-texts.ts';
import { readStatement } from '../statement.ts';
import { unusedAt } from '../timeline.ts';
import type { Purchases } from './schemas.ts';

export async function readPurchases(
  { db, now: clock }: Services,
  userId: string,
): Promise<Wording<Purchases>> {
  const now = clock();
  const ledger = await readLedgers(db, [userId]);
  let end = now;
  const plans = unusedAt(ledger, now).map(({ grantKey, planName, left }, index) => {
    const grant = ledger.find(({ grant_key }) => grant_key === grantKey);
    const starts_at = index === 0 ? null : isoTime(end);
    end += left;
    return {
      id: String(grant?.position),
      plan_name: planName,
      days: grant?.days ?? 0,
      days_left: Math.ceil(left / DAY),
      starts_at,
      ends_at: isoTime(end),
    };
  });
  const { payments } = await readStatement(db, userId, now);
  const { named } = await readPlanNaming(db);
  return () => ({ plans: plans.map(named), payments: payments.map(named) });
}
