import { lastAnswer } from '../../platform/database/answers.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Services } from '../../platform/services.ts';
import type { Check } from '../capability.ts';
import { t } from './messages.ts';
import { isWebhookSilent } from './webhook-watch.ts';

/** Asks for a checkout that does not exist, which needs the key and changes nothing. */
async function askStripe({ stripe }: Services): Promise<void> {
  await stripe?.findSession('cs_connection_test').catch((error: unknown) => {
    // The gateway has kept what Stripe said.
    if (!(error instanceof ApiError)) throw error;
  });
}

export const stripeCheck: Check = {
  title: () => t('checkTitle'),
  isTestable: ({ stripe }) => stripe !== null,
  test: askStripe,
  async standing(services) {
    const { config, db, now } = services;
    const key = config.STRIPE_SECRET_KEY;
    if (!key) return { status: 'unset', detail: () => t('checkUnset') };
    if (!(await lastAnswer(services, 'stripe'))) await askStripe(services);
    const answer = await lastAnswer(services, 'stripe');
    if (!answer) return { status: 'untested', detail: () => t('checkUntested') };

    const { fault: reason, answered_at: at } = answer;
    if (reason) return { status: 'failing', detail: () => t('checkRefused', { reason }), at };
    if (await isWebhookSilent(db, now())) {
      return { status: 'failing', detail: () => t('checkSilent'), at };
    }
    return {
      status: 'done',
      detail: key.includes('_test_') ? () => t('checkTestKeys') : () => t('checkDone'),
      at,
    };
  },
};
