import { readPlans } from '../../capabilities/billing/plans.ts';
import type { Check } from '../../capabilities/capability.ts';
import type { Database } from '../../platform/database/tables.ts';
import { t } from './messages.ts';

/** A sale at the example prices counts too, since an operator may be content with them. */
async function arePlansChosen(db: Database): Promise<boolean> {
  const signs = [
    db.selectFrom('audit_log').select('created_at').where('area', '=', 'plans').limit(1),
    db.selectFrom('orders').select('created_at').where('paid_at', 'is not', null).limit(1),
    db.selectFrom('manual_payments').select('created_at').where('amount', '>', 0).limit(1),
  ];
  for (const sign of signs) if (await sign.executeTakeFirst()) return true;
  return false;
}

export const plansCheck: Check = {
  title: () => t('plansTitle'),
  async standing(services) {
    const count = (await readPlans(services.db)).filter(({ status }) => status === 'listed').length;
    if (count === 0) return { status: 'unset', detail: () => t('plansNone') };
    return (await arePlansChosen(services.db))
      ? { status: 'done', detail: () => t('plansDone', { count }) }
      : { status: 'unset', detail: () => t('plansUnset') };
  },
};

export const tutorialsCheck: Check = {
  title: () => t('tutorialsTitle'),
  async standing({ db }) {
    const { count } = await db
      .selectFrom('lectures')
      .select(db.fn.countAll<number>().as('count'))
      .executeTakeFirstOrThrow();
    return count > 0
      ? { status: 'done', detail: () => t('tutorialsDone', { count }) }
      : { status: 'unset', detail: () => t('tutorialsUnset') };
  },
};
