import { secondFactorCheck } from '../accounts/second-factor/staff-rule.ts';
import type { Check } from '../capabilities/capability.ts';
import { CAPABILITIES, type Handed, type Merged } from './capabilities.ts';
import { t } from './messages.ts';

const mail: Check = {
  title: () => t('mailTitle'),
  async standing({ config }, stuck) {
    if (stuck.includes('mail')) return { status: 'failing', detail: () => t('mailStuck') };
    const from = config.SMTP_URL && config.MAIL_FROM;
    return from
      ? { status: 'done', detail: () => t('mailDone', { from }) }
      : { status: 'unset', detail: () => t('mailUnset') };
  },
};

/** The lines of the set-up checklist, by id. */
export const CHECKS: Record<'mail' | 'second_factor', Check> & Merged<Handed<'checklist'>> =
  Object.assign({ mail }, ...CAPABILITIES.map(({ checklist }) => checklist), {
    second_factor: secondFactorCheck,
  });
