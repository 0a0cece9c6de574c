import type { z } from 'zod';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Caller } from '../../platform/http/caller.ts';
import type { Services } from '../../platform/services.ts';
import { confirmPassword, lockConfirmed } from '../confirm-password.ts';
import { queueNotice } from '../notices.ts';
import { recipientOf } from '../recipients.ts';
import { describeFactor, readFactors, removeEveryFactor } from './factors.ts';
import { t } from './messages.ts';
import { countRecoveryCodes, replaceRecoveryCodes } from './recovery-codes.ts';
import type { factorState, removeRequest } from './schemas.ts';
import { isRequiredOfStaff } from './staff-rule.ts';

export async function readFactorState(
  { db }: Services,
  { id, role }: Caller,
): Promise<z.infer<typeof factorState>> {
  return {
    factors: (await readFactors(db, id)).map(describeFactor),
    recovery_codes_left: await countRecoveryCodes(db, id),
    is_required: role !== null && (await isRequiredOfStaff(db)),
  };
}

/** The last one takes the recovery codes with it. A repeat changes nothing. */
export async function removeFactor(
  services: Services,
  caller: Caller,
  { id, password }: z.output<typeof removeRequest>,
): Promise<void> {
  const confirmed = await confirmPassword(services, caller, password);
  await services.db.transaction().execute(async (trx) => {
    const user = await lockConfirmed(trx, confirmed);
    const factors = await readFactors(trx, user.id);
    const removed = factors.find((factor) => factor.id === id);
    if (!removed) return;
    if (factors.length > 1) {
      await trx.deleteFrom('second_factors').where('id', '=', id).execute();
    } else if (caller.role && (await isRequiredOfStaff(trx))) {
      throw new ApiError('second_factor_needed', () => t('lastOfStaff'));
    } else {
      await removeEveryFactor(trx, user.id);
    }
    await queueNotice(trx, services, recipientOf(user, caller.language), `${removed.kind}_removed`);
  });
  void services.jobs.outbox.run();
}

export async function renewRecoveryCodes(
  services: Services,
  caller: Caller,
  password: string,
): Promise<string[]> {
  const confirmed = await confirmPassword(services, caller, password);
  const codes = await services.db.transaction().execute(async (trx) => {
    const user = await lockConfirmed(trx, confirmed);
    if ((await readFactors(trx, user.id)).length === 0) {
      throw new ApiError('second_factor_needed', () => t('noneYet'));
    }
    await queueNotice(trx, services, recipientOf(user, caller.language), 'recovery_renewed');
    return replaceRecoveryCodes(trx, user.id);
  });
  void services.jobs.outbox.run();
  return codes;
}
