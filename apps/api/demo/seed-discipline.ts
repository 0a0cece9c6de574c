import { checkSettings, type SettingsInput } from '@app/tracker-kit';
import { setLimits } from '../src/capabilities/tracker/discipline/limits.ts';
import { savePlan } from '../src/capabilities/tracker/discipline/saved-plans.ts';
import { holdAccount } from '../src/capabilities/tracker/trading-accounts.ts';
import type { Database } from '../src/platform/database/tables.ts';

const USUAL = {
  mode: 'MODERATE',
  mode_perc: '0.7',
  init_balance: '1000',
  target_type: '%',
  target: '2',
  broker_percent: '80',
  stop_loss: '75',
};

const PLANS: Record<string, SettingsInput> = {
  'Evening gales': { ...USUAL, m_multiplier: '2.25', max_steps: 3 },
  'Slow cycle': { ...USUAL, method: 'masaniello', mode_perc: '5', max_steps: 10, wins_needed: 5 },
};

/** Gives a member two saved plans, tight limits from `since` that some days passed, and wider ones now. */
export async function seedDiscipline(
  db: Database,
  user_id: string,
  { since, now }: { since: number; now: number },
): Promise<void> {
  const owner = { user_id, account_id: 'main' };
  await holdAccount(db, owner);
  for (const [index, [name, input]] of Object.entries(PLANS).entries()) {
    const checked = checkSettings(input);
    if (!checked.ok) throw new Error(Object.values(checked.errors).join(' '));
    await savePlan(db, owner, { id: `demo-${index}`, name, settings: checked.settings }, since);
  }
  const limits = { weekly_loss: '100.00', pause_after: 2, pause_minutes: 30 };
  await setLimits(db, owner, limits, { from: since, now });
  await setLimits(
    db,
    owner,
    { ...limits, weekly_loss: '400.00', pause_after: 3 },
    { from: now, now },
  );
}
