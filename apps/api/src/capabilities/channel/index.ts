import { sql } from 'kysely';
import { deliverOutbox } from '../../platform/outbox/outbox.ts';
import type { Job } from '../../platform/runtime/job.ts';
import { DAY, SECOND } from '../../platform/runtime/time.ts';
import type { Services } from '../../platform/services.ts';
import type { Capability } from '../capability.ts';
import { channelCalls } from './calls.ts';
import { errandTitle, type Errand } from './errands.ts';
import { revokeLinks } from './links.ts';
import { listenToTelegram, type ListenerState } from './listener.ts';
import { recheckUser, reviewRoster } from './roster.ts';
import { telegramCheck } from './setup-check.ts';
import { telegramCarrier } from './telegram-carrier.ts';
import { createTelegramGateway, type TelegramGateway } from './telegram-gateway.ts';
import { channelProfile, eraseLink, readChannelProfiles } from './user-data.ts';

declare module '../../platform/services.ts' {
  interface Services {
    /** Null when the channel gate is not set up. */
    telegram: TelegramGateway | null;
    listener: ListenerState;
  }
  interface Jobs {
    /** Run it after queueing an errand, or after ending someone's access. */
    channel: Job;
  }
}

async function keepChannel(services: Services, signal: AbortSignal): Promise<void> {
  const { db, now, telegram } = services;
  if (!telegram) return;
  await reviewRoster(db, telegram.channelId, now(), signal);
  await deliverOutbox(services, telegramCarrier(services, telegram), signal);
}

export const channel = {
  calls: channelCalls,
  provide: (config) => ({ telegram: createTelegramGateway(config), listener: { fault: null } }),
  jobs: { channel: { title: 'Keeping the channel', every: 5 * SECOND, run: keepChannel } },
  async listen(services, signal) {
    if (services.telegram) await listenToTelegram(services, services.telegram, signal);
  },
  litter: (now) => [
    ['channel_tokens', 'token_hash', sql`expires_at <= ${now}`],
    // Telegram repeats an update for a day at most.
    ['channel_updates', 'update_id', sql`created_at <= ${now - 2 * DAY}`],
  ],
  profile: { schema: channelProfile, read: readChannelProfiles },
  erase: eraseLink,
  // Their Telegram account stays linked, so that it cannot come back under a new address.
  async onBan(trx, userId) {
    await revokeLinks(trx, userId);
    await recheckUser(trx, userId);
  },
  onAccessChange: recheckUser,
  wake: ({ jobs }) => void jobs.channel.run(),
  checklist: { telegram: telegramCheck },
  deliveries: { telegram: (payload) => errandTitle(payload as Errand) },
} satisfies Capability;
