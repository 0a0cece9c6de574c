import { reasonOf } from '../../platform/runtime/log.ts';
import type { Wording } from '../../platform/runtime/wording.ts';
import type { Check, Standing } from '../capability.ts';
import { t } from './messages.ts';

const failing = (detail: Wording): Standing => ({ status: 'failing', detail });

export const telegramCheck: Check = {
  title: () => t('checkTitle'),
  isTestable: ({ telegram }) => telegram !== null,
  async standing({ config, telegram, listener: { fault } }, stuck) {
    if (!telegram) return { status: 'unset', detail: () => t('checkUnset') };
    try {
      if (!(await telegram.hasRights())) return failing(() => t('checkRights'));
    } catch (error) {
      return failing(() => t('checkFailed', { reason: reasonOf(error) }));
    }
    if (fault) return failing(() => t('checkDeaf', { fault }));
    if (stuck.includes('telegram')) return failing(() => t('checkStuck'));
    return {
      status: 'done',
      detail: config.TELEGRAM_WEBHOOK_SECRET ? () => t('checkWebhook') : () => t('checkPolling'),
    };
  },
};
