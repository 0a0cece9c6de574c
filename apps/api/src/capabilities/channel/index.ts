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
import { pastLinksOf } from './past-links.ts';
import { claimWaitingEntries, recheckPastLinks, recheckUser, reviewRoster } from './roster.ts';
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
    /** Run it after ending someone's access. It ends when their removal has. */
    channel: Job;
    /** Invites, answers and messages, which never wait for a removal. */
    channelErrands: Job;
  }
}

async function runErrands(services: Services, signal: AbortSignal): Promise<void> {
  const { db, now, telegram } = services;
  if (!telegram) return;
  await claimWaitingEntries(db, telegram.channelId);
  await reviewRoster(db, telegram.channelId, now(), signal);
  await deliverOutbox(services, telegramCarrier(services, telegram, 'normal'), signal);
}

async function keepChannel(services: Services, signal: AbortSignal): Promise<void> {
  const { jobs, telegram } = services;
  if (!telegram) return;
  await jobs.channelErrands.run();
  await deliverOutbox(services, telegramCarrier(services, telegram, 'bulk'), signal);
  // Tells those who were removed.
  await jobs.channelErrands.run();
}

export const channel = {
  calls: channelCalls,
  provide(config) {
    const telegram = createTelegramGateway(config);
    return { telegram, feed: telegram, listener: { fault: null } };
  },
  jobs: {
    channel: { title: 'Keeping the channel', every: 5 * SECOND, run: keepChannel },
    channelErrands: { title: "Running the bot's errands", every: 5 * SECOND, run: runErrands },
  },
  async listen(services, signal) {
    if (services.telegram) await listenToTelegram(services, services.telegram, signal);
  },
  litter: (now) => [
    ['channel_tokens', 'token_hash', sql`expires_at <= ${now}`],
    // Telegram repeats an update for a day at most.
    ['channel_updates', 'update_id', sql`created_at <= ${now - 2 * DAY}`],
  ],
  profile: { schema: channelProfile, read: readChannelProfiles },
  record: async ({ db }, { id }) => ({ earlier_telegram_ids: await pastLinksOf(db, id) }),
  erase: eraseLink,
  // Their Telegram account stays linked, so that it cannot come back under a new address.
  async onBan(trx, userId) {
    await revokeLinks(trx, userId);
    await recheckUser(trx, userId);
    await recheckPastLinks(trx, userId);
  },
  onAccessChange: recheckUser,
  wake: ({ jobs }) => void Promise.all([jobs.channelErrands.run(), jobs.channel.run()]),
  checklist: { telegram: telegramCheck },
  deliveries: { telegram: (payload) => errandTitle(payload as Errand) },
} satisfies Capability;
