import { sql } from 'kysely';
import type { Database, Tables } from '../database/tables.ts';
import type { Services } from '../services.ts';
import { t } from './messages.ts';

type Row = Tables['audit_log'];

/** Stands for the user in a summary, before any typed text. The log itself names nobody. */
export const USER = '{user}';

/** What a write did. The summary is stored for all of the staff, so it is worded at once. */
export type Deed = Pick<Row, 'area' | 'summary'> & Partial<Pick<Row, 'user_id' | 'reason'>>;

/** An admin's write. It returns null if it found nothing to change. */
export type Change = (trx: Database, now: number) => Promise<Deed | null>;

/** Makes the change and its entry in one transaction, so that neither exists without the other. */
export async function applyChange(
  { db, now: clock }: Pick<Services, 'db' | 'now'>,
  admin_id: string,
  change: Change,
): Promise<void> {
  await db.transaction().execute(async (trx) => {
    // The counter's lock also makes admins' writes take turns, so each can read and then write.
    const { value: position } = await trx
      .insertInto('counters')
      .values({ name: 'audit_log', value: 1 })
      .onConflict((conflict) =>
        conflict.column('name').doUpdateSet({ value: sql`counters.value + 1` }),
      )
      .returning('value')
      .executeTakeFirstOrThrow();
    const now = clock();
    const deed = await change(trx, now);
    if (!deed) return;
    await trx
      .insertInto('audit_log')
      .values({ ...deed, position, admin_id, created_at: now })
      .execute();
  });
}

/** Such as `name from "A" to "B"`, for each labelled value that differs. */
export function differences(
  before: Record<string, string>,
  after: Record<string, string>,
): string[] {
  return Object.entries(after)
    .filter(([label, value]) => value !== before[label])
    .map(([label, value]) => {
      const [from = '', to = ''] = [before[label], value].map((text) =>
        text ? t('quoted', { text }) : t('none'),
      );
      return t('difference', { label, from, to });
    });
}
