import type { Api, GrammyError } from 'grammy';
import type { Config } from '../../platform/config/config.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { reasonOf } from '../../platform/runtime/log.ts';
import { SECOND } from '../../platform/runtime/time.ts';
import { t } from './messages.ts';

const TIMEOUT_SECONDS = 10;
const POLL_SECONDS = 25;
/** Telegram sends `chat_member` only when it is asked for by name. */
const allowed_updates = ['message', 'chat_join_request', 'chat_member'] as const;

/** grammY's own errors hold the request's address, and so the token. This one is safe to keep. */
export class TelegramError extends Error {
  readonly retryAfter: number | undefined;

  constructor(cause: unknown, token: string) {
    super(reasonOf(cause).replaceAll(token, '<token>'));
    const { parameters } = cause as Partial<GrammyError>;
    this.retryAfter = parameters?.retry_after ? parameters.retry_after * SECOND : undefined;
  }
}

/** Everything we ask of Telegram. A failure is a TelegramError. */
export interface TelegramGateway {
  botId: number;
  channelId: number;
  username(): Promise<string>;
  /** Whether the bot may admit people to the channel and remove them. */
  hasRights(): Promise<boolean>;
  say(chatId: number, text: string): Promise<unknown>;
  createInvite(): Promise<string>;
  approve(userId: number): Promise<unknown>;
  decline(userId: number): Promise<unknown>;
  remove(userId: number): Promise<unknown>;
  isInside(userId: number): Promise<boolean>;
  setWebhook(url: string, secret: string): Promise<unknown>;
  deleteWebhook(): Promise<unknown>;
  /** Waits for updates. `offset` confirms those before it. */
  poll(offset: number | undefined, signal: AbortSignal): Promise<{ update_id: number }[]>;
}

/** Null without its settings. grammY is large, so it loads on first use. */
export function createTelegramGateway(config: Config): TelegramGateway | null {
  const { TELEGRAM_BOT_TOKEN: token, TELEGRAM_CHANNEL_ID: channelId } = config;
  if (!token || !channelId) return null;

  const botId = Number(token.split(':')[0]);
  let username: string | undefined;
  const call = async <Result>(
    request: (api: Api) => Promise<Result>,
    timeoutSeconds = TIMEOUT_SECONDS,
  ): Promise<Result> => {
    const { Api: Client } = await import('grammy');
    const api = new Client(token, { apiRoot: config.TELEGRAM_API_URL, timeoutSeconds });
    return request(api).catch((error: unknown) => {
      throw new TelegramError(error, token);
    });
  };

  return {
    botId,
    channelId,
    username: async () => (username ??= (await call((api) => api.getMe())).username),
    async hasRights() {
      const bot = await call((api) => api.getChatMember(channelId, botId));
      return bot.status === 'administrator' && bot.can_invite_users && bot.can_restrict_members;
    },
    say: (chatId, text) => call((api) => api.sendMessage(chatId, text)),
    async createInvite() {
      const terms = { name: t('inviteName'), creates_join_request: true };
      return (await call((api) => api.createChatInviteLink(channelId, terms))).invite_link;
    },
    approve: (userId) => call((api) => api.approveChatJoinRequest(channelId, userId)),
    decline: (userId) => call((api) => api.declineChatJoinRequest(channelId, userId)),
    // Without `only_if_banned`, this removes a member and leaves them free to ask again.
    remove: (userId) => call((api) => api.unbanChatMember(channelId, userId)),
    async isInside(userId) {
      const { status } = await call((api) => api.getChatMember(channelId, userId));
      return status !== 'left' && status !== 'kicked';
    },
    setWebhook: (url, secret_token) =>
      call((api) => api.setWebhook(url, { secret_token, allowed_updates })),
    deleteWebhook: () => call((api) => api.deleteWebhook()),
    poll: (offset, signal) =>
      call(
        (api) =>
          api.getUpdates(
            { offset, timeout: POLL_SECONDS, allowed_updates },
            // grammY takes Node's own signal, but its types name a polyfill's.
            signal as Parameters<Api['getUpdates']>[1],
          ),
        POLL_SECONDS + TIMEOUT_SECONDS,
      ),
  };
}

export function requireTelegram(telegram: TelegramGateway | null): TelegramGateway {
  if (telegram) return telegram;
  throw new ApiError('channel_not_set_up', () => t('channelNotSetUp'));
}
