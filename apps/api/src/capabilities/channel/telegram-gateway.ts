import type { Api, GrammyError, HttpError } from 'grammy';
import type { Config } from '../../platform/config/config.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { reasonOf } from '../../platform/runtime/log.ts';
import { SECOND } from '../../platform/runtime/time.ts';
import { POST_TIMEOUT_SECONDS, PostError, type Feed } from '../feed.ts';
import { t } from './messages.ts';

const TIMEOUT_SECONDS = 10;
const POLL_SECONDS = 25;
/** Telegram sends `chat_member` only when it is asked for by name. */
const allowed_updates = ['message', 'chat_join_request', 'chat_member'] as const;

/** Faults that come before a request has left this machine. */
const NEVER_SENT = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH|EHOSTUNREACH)$/;
const GATEWAY_TIMEOUT = 504;

/** grammY's own errors hold the request's address, and so the token. This one is safe to keep. */
export class TelegramError extends Error {
  readonly retryAfter: number | undefined;
  /** Neither Telegram nor the network has said that the call was not carried out. */
  readonly mayHaveWorked: boolean;

  constructor(cause: unknown, token: string) {
    // A network fault's own message says only that the request failed.
    const { error: fault, error_code, parameters } = cause as Partial<GrammyError & HttpError>;
    const reason = fault ? `${reasonOf(cause)} ${reasonOf(fault)}` : reasonOf(cause);
    super(reason.replaceAll(token, '<token>'));
    const { code = '' } = (fault ?? {}) as { code?: string };
    this.mayHaveWorked = error_code ? error_code === GATEWAY_TIMEOUT : !NEVER_SENT.test(code);
    this.retryAfter = parameters?.retry_after ? parameters.retry_after * SECOND : undefined;
  }
}

/** Everything we ask of Telegram. A failure is a TelegramError, or for a post a PostError. */
export interface TelegramGateway extends Feed {
  botId: number;
  channelId: number;
  username(): Promise<string>;
  /** Whether the bot may post in the channel, admit people to it and remove them. */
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
      return (
        bot.status === 'administrator' &&
        bot.can_invite_users &&
        bot.can_restrict_members &&
        bot.can_post_messages !== false
      );
    },
    say: (chatId, text) => call((api) => api.sendMessage(chatId, text)),
    async post(text, replyTo) {
      const terms = {
        protect_content: true,
        link_preview_options: { is_disabled: true },
        ...(replyTo !== null && {
          reply_parameters: { message_id: replyTo, allow_sending_without_reply: true },
        }),
      };
      try {
        const sending = call(
          (api) => api.sendMessage(channelId, text, terms),
          POST_TIMEOUT_SECONDS,
        );
        return (await sending).message_id;
      } catch (error) {
        if (!(error instanceof TelegramError)) throw error;
        throw new PostError(error.message, error.mayHaveWorked, error.retryAfter);
      }
    },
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
