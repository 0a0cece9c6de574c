import { readProfile } from '../accounts/profiles.ts';
import { user } from '../accounts/schemas.ts';
import { sha256 } from '../digest.ts';
import { ApiError } from '../http/api-error.ts';
import { messageReply, ok, successReply } from '../http/replies.ts';
import type { Routes } from '../services.ts';
import { createLink, unlink } from './links.ts';
import { channelLink } from './schemas.ts';
import { requireTelegram } from './telegram-gateway.ts';
import { receiveUpdate } from './updates.ts';

export const channelRoutes: Routes = (app, services) => {
  app.post(
    '/channel/link',
    {
      config: { access: 'member' },
      schema: { summary: "The bot's deep link", response: { 200: successReply(channelLink) } },
    },
    async ({ caller }) =>
      ok('Open the link in Telegram and press Start.', {
        url: await createLink(services, caller.id),
      }),
  );

  app.delete(
    '/channel/link',
    {
      schema: {
        summary: 'Unlink Telegram, and leave the channel',
        response: { 200: successReply(user) },
      },
    },
    async ({ caller }) => {
      await unlink(services, caller.id);
      void services.channel.run();
      return ok('Telegram is unlinked.', await readProfile(services, caller.id));
    },
  );

  app.post(
    '/channel/webhook',
    {
      config: { access: 'public' },
      bodyLimit: 1_000_000,
      schema: { summary: "Telegram's updates", response: { 200: messageReply } },
    },
    async ({ body, headers }) => {
      requireTelegram(services.telegram);
      const secret = services.config.TELEGRAM_WEBHOOK_SECRET;
      const given = headers['x-telegram-bot-api-secret-token'];
      // Digests are compared, so the time it takes tells nothing of the secret.
      if (!secret || typeof given !== 'string' || sha256(given) !== sha256(secret)) {
        throw new ApiError('bad_signature', 'The webhook secret is not valid.');
      }
      await receiveUpdate(services, body);
      return ok('Received.', null);
    },
  );
};
