import { secondFactorCheck } from '../accounts/second-factor/staff-rule.ts';
import type { Check } from '../capabilities/capability.ts';
import { CAPABILITIES, type Handed, type Merged } from './capabilities.ts';
import { backupCheck, databaseCheck } from './health/disk-checks.ts';
import { mailCheck } from './health/mail-check.ts';
import { plansCheck, tutorialsCheck } from './health/offer-checks.ts';

const LAST = {
  plans: plansCheck,
  tutorials: tutorialsCheck,
  second_factor: secondFactorCheck,
  database: databaseCheck,
  backups: backupCheck,
};

type CheckId = 'mail' | keyof Merged<Handed<'checklist'>> | keyof typeof LAST;

/** The lines of the set-up checklist, by id. */
export const CHECKS: Record<CheckId, Check> = Object.assign(
  { mail: mailCheck },
  ...CAPABILITIES.map(({ checklist }) => checklist),
  LAST,
);
