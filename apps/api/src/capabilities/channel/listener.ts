import { setTimeout } from 'node:timers/promises';
import { reasonOf } from '../../platform/runtime/log.ts';
import { SECOND } from '../../platform/runtime/time.ts';
import type { Services } from '../../platform/services.ts';
import { TelegramError, type TelegramGateway } from './telegram-gateway.ts';
import { receiveUpdate } from './updates.ts';

const RETRY_PAUSE = 5 * SECOND;
const IDLE_PAUSE = 200;

/** How this instance's connection to Telegram stands, for the set-up checklist. */
export interface ListenerState {
  fault: string | null;
}

/**
 * Registers the webhook, or else polls until it is stopped. grammY's own loop is not used: it
 * confirms an update whose handler failed, and a database outage would then lose a join request.
 */
export async function listenToTelegram(
  services: Services,
  telegram: TelegramGateway,
  signal: AbortSignal,
): Promise<void> {
  const { config, listener, log, publicUrl } = services;
  const secret = config.TELEGRAM_WEBHOOK_SECRET;
  const pause = (time: number): Promise<void> =>
    setTimeout(time, undefined, { signal }).catch(() => {});

  const poll = async (): Promise<void> => {
    await telegram.deleteWebhook();
    let offset: number | undefined;
    while (!signal.aborted) {
      const updates = await telegram.poll(offset, signal);
      listener.fault = null;
      for (const update of updates) await receiveUpdate(services, update);
      // Forgotten when all is confirmed, because after a quiet week the ids may start lower.
      const last = updates.at(-1);
      offset = last && last.update_id + 1;
      if (!last) await pause(IDLE_PAUSE);
    }
  };

  while (!signal.aborted) {
    try {
      await (secret ? telegram.setWebhook(`${publicUrl()}/api/channel/webhook`, secret) : poll());
      listener.fault = null;
      return;
    } catch (error) {
      if (signal.aborted) return;
      const reason = reasonOf(error);
      if (reason !== listener.fault) log('The bot cannot hear from Telegram', { reason });
      listener.fault = reason;
      await pause((error instanceof TelegramError && error.retryAfter) || RETRY_PAUSE);
    }
  }
}
