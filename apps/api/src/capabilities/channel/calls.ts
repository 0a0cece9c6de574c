import { ApiError } from '../../platform/http/api-error.ts';
import { call, type Calls } from '../../platform/http/calls.ts';
import { messageReply, ok, successReply } from '../../platform/http/replies.ts';
import { sha256 } from '../../platform/runtime/digest.ts';
import { createLink } from './links.ts';
import { t } from './messages.ts';
import { channelLink } from './schemas.ts';
import { requireTelegram } from './telegram-gateway.ts';
import { receiveUpdate } from './updates.ts';

export const channelCalls = {
  'POST /channel/link': call({
    access: 'member',
    summary: "The bot's deep link",
    reply: successReply(channelLink),
    handle: async ({ caller }, services) =>
      ok(() => t('linkCreated'), {
        url: await createLink(services, caller.id),
      }),
  }),

  'POST /channel/webhook': call({
    access: 'public',
    summary: "Telegram's updates",
    bodyLimit: 1_000_000,
    reply: messageReply,
    async handle({ body, headers }, services) {
      requireTelegram(services.telegram);
      const secret = services.config.TELEGRAM_WEBHOOK_SECRET;
      const given = headers['x-telegram-bot-api-secret-token'];
      // Digests are compared, so the time it takes tells nothing of the secret.
      if (!secret || typeof given !== 'string' || sha256(given) !== sha256(secret)) {
        throw new ApiError('bad_signature', () => t('badSignature'));
      }
      await receiveUpdate(services, body);
      return ok(() => t('received'), null);
    },
  }),
} satisfies Calls;
