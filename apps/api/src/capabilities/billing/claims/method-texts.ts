import type { Database } from '../../../platform/database/tables.ts';
import type { Wording } from '../../../platform/runtime/wording.ts';
import { readOwnTexts, type TextSubject } from '../../../platform/site/own-texts.ts';
import { readPlanNaming } from '../plan-texts.ts';
import { t } from './messages.ts';
import { listMethods } from './methods.ts';
import { newMethodRequest, type Claim, type PaymentMethod } from './schemas.ts';

const FIELDS = ['name', 'instructions'] as const;

/** The address is the same in every language. */
export async function readShownMethods(db: Database): Promise<Wording<PaymentMethod[]>> {
  const methods = await listMethods(db);
  const own = await readOwnTexts(db, { kind: 'method' });
  return () =>
    methods.map(({ id, name, instructions, address }) => ({
      id,
      name: own('name', name, id) ?? name,
      instructions: own('instructions', instructions, id) ?? instructions,
      address,
    }));
}

type Names = Pick<Claim, 'plan_name' | 'method_name'>;

/** Call its result in a `Wording`. */
export async function readClaimNaming(
  db: Database,
): Promise<<Row extends Names>(claim: Row) => Row> {
  const { named } = await readPlanNaming(db);
  const own = await readOwnTexts(db, { kind: 'method', field: 'name' });
  return (claim) => ({
    ...named(claim),
    method_name: own('name', claim.method_name) ?? claim.method_name,
  });
}

export async function methodSubjects({ db }: { db: Database }): Promise<TextSubject[]> {
  return (await listMethods(db)).map((method) => ({
    kind: 'method',
    id: method.id,
    title: () => method.name,
    fields: FIELDS.map((name) => ({
      name,
      label: () => t(`${name}Label`),
      shape: name === 'name' ? 'line' : 'lines',
      base: method[name],
      rule: newMethodRequest.shape[name],
    })),
  }));
}
