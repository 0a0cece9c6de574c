import type { Check } from '../capability.ts';
import { t } from './messages.ts';
import { isWebhookSilent } from './webhook-watch.ts';

export const stripeCheck: Check = {
  title: () => t('checkTitle'),
  async standing({ config, db, now }) {
    const key = config.STRIPE_SECRET_KEY;
    if (!key) return { status: 'unset', detail: () => t('checkUnset') };
    if (await isWebhookSilent(db, now()))
      return { status: 'failing', detail: () => t('checkSilent') };
    return {
      status: 'done',
      detail: key.includes('_test_') ? () => t('checkTestKeys') : () => t('checkDone'),
    };
  },
};
