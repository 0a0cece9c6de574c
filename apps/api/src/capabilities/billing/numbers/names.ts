import type { Database } from '../../../platform/database/tables.ts';
import { readPlanNaming } from '../plan-texts.ts';
import { t } from './messages.ts';

export interface Named {
  id: string;
  name: string;
}

/** Removed methods too, since their money still counts. The caller words the result. */
export async function readMethodNames(db: Database): Promise<() => Named[]> {
  const own = await db
    .selectFrom('payment_methods')
    .select(['id', 'name'])
    .orderBy('position')
    .execute();
  return () => [
    ...(['card', 'subscription'] as const).map((id) => ({ id, name: t(`method.${id}`) })),
    ...own,
    { id: 'manual', name: t('method.manual') },
  ];
}

/** By today's names, so that a renamed plan stays one line of a chart. */
export async function readPlanNames(db: Database): Promise<() => Named[]> {
  const plans = await db
    .selectFrom('plans')
    .select(['slug as id', 'name'])
    .where('is_trial', '=', 0)
    .orderBy('position')
    .execute();
  const { nameOf } = await readPlanNaming(db);
  return () => [
    ...plans.map(({ id, name }) => ({ id, name: nameOf(name) })),
    { id: 'manual', name: t('plan.manual') },
  ];
}

export function nameIn(names: Named[], id: string): string {
  return names.find((named) => named.id === id)?.name ?? id;
}
