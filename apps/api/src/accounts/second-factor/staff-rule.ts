import type { z } from 'zod';
import type { Change } from '../../platform/audit/audit.ts';
import type { Database } from '../../platform/database/tables.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Caller } from '../../platform/http/caller.ts';
import type { Wording } from '../../platform/runtime/wording.ts';
import type { Services } from '../../platform/services.ts';
import { readStaffAccounts } from '../staff.ts';
import { readFactors } from './factors.ts';
import { t } from './messages.ts';
import type { rule } from './schemas.ts';

/** A row of `counters` that exists while the rule holds. */
const RULE = 'staff_second_factor';

export async function isRequiredOfStaff(db: Database): Promise<boolean> {
  const row = db.selectFrom('counters').select('name').where('name', '=', RULE);
  return (await row.executeTakeFirst()) !== undefined;
}

export const hasFactor = async (db: Database, userId: string): Promise<boolean> =>
  (await readFactors(db, userId)).length > 0;

/** For one of the staff: whether the console is closed to them until they add a second factor. */
export async function owesFactor(db: Database, userId: string): Promise<boolean> {
  return (await isRequiredOfStaff(db)) && !(await hasFactor(db, userId));
}

/** Having one is enough, because every token of a user who has one came in through it. */
export async function requireStaffFactor(db: Database, userId: string): Promise<void> {
  if (await owesFactor(db, userId)) throw new ApiError('second_factor_missing', () => t('missing'));
}

async function staffWithout({ db, config }: Services): Promise<string[]> {
  const without: string[] = [];
  for (const { id, email } of await readStaffAccounts(config, db)) {
    if (!(await hasFactor(db, id))) without.push(email);
  }
  return without;
}

export async function readRule(services: Services, { id }: Caller): Promise<z.infer<typeof rule>> {
  return {
    is_required: await isRequiredOfStaff(services.db),
    has_own: await hasFactor(services.db, id),
    without: await staffWithout(services),
  };
}

export function setRule(caller: Caller, isRequired: boolean): Change {
  return async (trx) => {
    if (isRequired === (await isRequiredOfStaff(trx))) return null;
    if (!isRequired) await trx.deleteFrom('counters').where('name', '=', RULE).execute();
    else if (await hasFactor(trx, caller.id)) {
      await trx.insertInto('counters').values({ name: RULE, value: 1 }).execute();
    } else throw new ApiError('second_factor_needed', () => t('ownFirst'));
    return { area: 'staff', summary: t('auditRule', { required: String(isRequired) }) };
  };
}

/** The set-up checklist's line. */
export const secondFactorCheck = {
  title: (): string => t('checkTitle'),
  async standing(services: Services): Promise<{ status: 'done' | 'unset'; detail: Wording }> {
    if (!(await isRequiredOfStaff(services.db))) {
      return { status: 'unset', detail: () => t('checkUnset') };
    }
    const without = (await staffWithout(services)).length;
    return { status: 'done', detail: () => t('checkDone', { without }) };
  },
};
