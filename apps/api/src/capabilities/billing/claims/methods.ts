import { randomUUID } from 'node:crypto';
import type { z } from 'zod';
import { foldForSearch } from '../../../accounts/users.ts';
import { differences, type Change } from '../../../platform/audit/audit.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { ApiError, invalid } from '../../../platform/http/api-error.ts';
import { t } from './messages.ts';
import type { newMethodRequest, PaymentMethod } from './schemas.ts';

const MAX_METHODS = 20;

export function listMethods(db: Database): Promise<PaymentMethod[]> {
  return db
    .selectFrom('payment_methods')
    .select(['id', 'name', 'instructions', 'address'])
    .where('removed_at', 'is', null)
    .orderBy('position')
    .execute();
}

/** Buyers and the revenue figures tell methods apart by name. */
function requireOwnName(methods: PaymentMethod[], { id, name }: PaymentMethod): void {
  const folded = foldForSearch(name);
  if (methods.some((other) => other.id !== id && foldForSearch(other.name) === folded)) {
    throw invalid(() => ({ name: t('methodExists') }));
  }
}

export function addMethod(
  details: z.output<typeof newMethodRequest>,
  id: string = randomUUID(),
): Change {
  return async (trx) => {
    const methods = await listMethods(trx);
    requireOwnName(methods, { ...details, id });
    if (methods.length >= MAX_METHODS) {
      throw invalid(() => ({ name: t('tooManyMethods', { max: MAX_METHODS }) }));
    }
    const { last } = await trx
      .selectFrom('payment_methods')
      .select(trx.fn.max<number | null>('position').as('last'))
      .executeTakeFirstOrThrow();
    await trx
      .insertInto('payment_methods')
      .values({ ...details, id, position: (last ?? 0) + 1 })
      .execute();
    return { area: 'payments', summary: t('addedMethod', details) };
  };
}

const labelled = ({ name, instructions, address }: PaymentMethod): Record<string, string> => ({
  [t('nameLabel')]: name,
  [t('instructionsLabel')]: instructions,
  [t('addressLabel')]: address,
});

export function editMethod(method: PaymentMethod): Change {
  return async (trx) => {
    const methods = await listMethods(trx);
    const before = methods.find(({ id }) => id === method.id);
    if (!before) throw new ApiError('not_found', () => t('methodGone'));
    requireOwnName(methods, method);
    const changes = differences(labelled(before), labelled(method)).join('; ');
    if (!changes) return null;
    const { id, ...details } = method;
    await trx.updateTable('payment_methods').set(details).where('id', '=', id).execute();
    return { area: 'payments', summary: t('changedMethod', { name: before.name, changes }) };
  };
}

export function removeMethod({ id }: { id: string }): Change {
  return async (trx, now) => {
    const method = await trx
      .updateTable('payment_methods')
      .set({ removed_at: now })
      .where('id', '=', id)
      .where('removed_at', 'is', null)
      .returning('name')
      .executeTakeFirst();
    return method ? { area: 'payments', summary: t('removedMethod', method) } : null;
  };
}

export function orderMethods({ ids }: { ids: string[] }): Change {
  return async (trx) => {
    const present = (await listMethods(trx)).map(({ id }) => id);
    if (present.length !== ids.length || present.some((id) => !ids.includes(id))) {
      throw new ApiError('stale_order', () => t('staleOrder'));
    }
    if (present.every((id, index) => id === ids[index])) return null;
    for (const [position, id] of ids.entries()) {
      await trx.updateTable('payment_methods').set({ position }).where('id', '=', id).execute();
    }
    return { area: 'payments', summary: t('orderedMethods') };
  };
}
