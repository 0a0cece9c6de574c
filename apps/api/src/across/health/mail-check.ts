import type { Check } from '../../capabilities/capability.ts';
import { lastAnswer } from '../../platform/database/answers.ts';
import { mailItem } from '../../platform/outbox/outbox.ts';
import { mayTravelInClear } from '../../platform/outbox/smtp-security.ts';
import { readSite } from '../../platform/site/site.ts';
import { t } from './messages.ts';

export const mailCheck: Check = {
  title: () => t('mailTitle'),
  async standing(services, stuck) {
    const { config } = services;
    const answer = await lastAnswer(services, 'mail');
    const [at, reason] = [answer?.answered_at, answer?.fault];
    if (reason) return { status: 'failing', detail: () => t('mailRefused', { reason }), at };
    if (stuck.includes('mail')) return { status: 'failing', detail: () => t('mailStuck'), at };
    const from = config.SMTP_URL && config.MAIL_FROM;
    if (!from) return { status: 'unset', detail: () => t('mailUnset') };
    if (mayTravelInClear(config)) return { status: 'warning', detail: () => t('mailInClear'), at };
    return answer
      ? { status: 'done', detail: () => t('mailDone', { from }), at }
      : { status: 'untested', detail: () => t('mailUntested') };
  },
  isTestable: ({ config }) => config.SMTP_URL !== undefined,
  async test(services, recipient) {
    const { name: site } = await readSite(services);
    const letter = { subject: () => t('testSubject', { site }), text: () => t('testText') };
    await services.mailer(mailItem({ ...recipient, ...letter }).payload);
  },
};
