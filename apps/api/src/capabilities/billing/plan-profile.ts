import { sql } from 'kysely';
import { z } from 'zod';
import type { UserRow } from '../../accounts/users.ts';
import type { Tables } from '../../platform/database/tables.ts';
import { DAY, isoTime } from '../../platform/runtime/time.ts';
import type { Services } from '../../platform/services.ts';
import { readLedgers } from './ledger.ts';
import { planNotice } from './plan-notice.ts';
import { accessAt } from './timeline.ts';
import { trialKey } from './trial.ts';

export const planProfile = z.object({
  is_active_plan: z.boolean(),
  active_plan: z.string().nullable().describe('The name of the plan now running.'),
  validity: z.number().describe('Days left, rounded up.'),
  expires_at: z
    .string()
    .nullable()
    .describe('When access ends or ended (ISO 8601); null if there never was any.'),
  trial_used: z.boolean(),
  plan_notice: z
    .enum(['ending', 'ended'])
    .nullable()
    .describe('`ending` in the last 3 days of access, as in the reminder mails.'),
});

/** In the order of `rows`, with two reads, however many they are. */
export async function readPlanProfiles(
  { db, now: clock }: Services,
  rows: UserRow[],
): Promise<z.infer<typeof planProfile>[]> {
  const ledgers = new Map(rows.map(({ id }): [string, Tables['ledger'][]] => [id, []]));
  for (const entry of await readLedgers(db, [...ledgers.keys()])) {
    ledgers.get(entry.user_id)?.push(entry);
  }
  // By address, so that a trial taken before the account was deleted and made again counts too.
  const trials = await db
    .selectFrom('ledger')
    .select('grant_key')
    // A literal, so that the planner can tell that the index of grants applies.
    .where('kind', '=', sql.lit('grant' as const))
    .where(
      'grant_key',
      'in',
      rows.map((row) => trialKey(row.email)),
    )
    .execute();
  const usedTrials = new Set(trials.map((trial) => trial.grant_key));
  const now = clock();
  return rows.map(({ id, email }) => {
    const { planName, endsAt } = accessAt(ledgers.get(id) ?? [], now);
    return {
      is_active_plan: planName !== null,
      active_plan: planName,
      validity: Math.max(0, Math.ceil(((endsAt ?? now) - now) / DAY)),
      expires_at: endsAt === null ? null : isoTime(endsAt),
      trial_used: usedTrials.has(trialKey(email)),
      plan_notice: planNotice(endsAt, now),
    };
  });
}
