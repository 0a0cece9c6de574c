/** Telegram on loopback: the Bot API calls we make, one channel, and people who act in it. */
import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import Fastify from 'fastify';
import type { ApiError, ChatInviteLink, Update, User } from 'grammy/types';

const BOT: User & { username: string } = {
  id: 123_456,
  is_bot: true,
  first_name: 'Gate',
  username: 'example_gate_bot',
};
const OWNER: User = { id: 1, is_bot: false, first_name: 'Owner' };
const CHANNEL = { id: -1_001_234_567_890, type: 'channel', title: 'Signals' } as const;
const TOKEN = `${BOT.id}:stand-in-token`;

interface Params {
  chat_id: number;
  user_id: number;
  text: string;
  url: string;
  secret_token: string;
  allowed_updates: string[];
  offset?: number;
  creates_join_request?: boolean;
  only_if_banned?: boolean;
  parse_mode?: string;
  protect_content?: boolean;
  reply_parameters?: { message_id: number };
}

class Refusal extends Error {
  readonly reply: ApiError;

  constructor(error_code: number, description: string, retry_after?: number) {
    super(description);
    this.reply = { ok: false, error_code, description, parameters: { retry_after } };
  }
}

export async function startTelegramStandIn() {
  const app = Fastify({ forceCloseConnections: true });
  const news = new EventEmitter();
  const members = new Set<number>();
  const requests = new Set<number>();
  const chats = new Map<number, string[]>();
  const invites = new Map<string, ChatInviteLink>();
  /** What the bot has posted in the channel. A post's id is its place here, from 1. */
  const posts: Params[] = [];
  /** By person: why Telegram refuses to approve or remove them. */
  const refusals = new Map<number, string>();
  /** The name of every call that was made, answered or not. */
  const calls: string[] = [];
  const state = {
    isDown: false,
    /** Seconds. While it is set, every call gets a 429. */
    retryAfter: 0,
    hasRights: true,
    /** What a removal waits for between its ban and its unban. Telegram's own wait is a second. */
    duringRemoval: (): Promise<unknown> => setTimeout(20),
    /** A call that takes effect, and whose connection is then cut without an answer. */
    cut: null as string | null,
    /** A call that is never answered, and whether it takes effect all the same. */
    stall: null as { method: string; takesEffect: boolean } | null,
    webhook: null as { url: string; secret: string } | null,
  };
  let allowed = ['message', 'chat_join_request'];
  let waiting: Update[] = [];
  let lastUpdateId = 0;
  // Real ids need more than 32 bits.
  let lastPersonId = 2 ** 40;

  /** Posts to the webhook and waits for its answer, or else keeps the update for a poll. */
  const deliver = async (content: Omit<Update, 'update_id'>) => {
    const update = { update_id: (lastUpdateId += 1), ...content };
    if (!Object.keys(content).some((kind) => allowed.includes(kind))) return update;
    if (state.webhook) {
      const { url, secret } = state.webhook;
      const headers = {
        'content-type': 'application/json',
        'x-telegram-bot-api-secret-token': secret,
      };
      await (await fetch(url, { method: 'POST', headers, body: JSON.stringify(update) })).text();
    } else {
      waiting.push(update);
      news.emit('update');
    }
    return update;
  };

  const userOf = (id: number): User => ({ id, is_bot: false, first_name: 'Sample' });
  const leave = (id: number, isBan = false) => {
    members.delete(id);
    const user = userOf(id);
    return deliver({
      chat_member: {
        chat: CHANNEL,
        from: user,
        date: 0,
        old_chat_member: { status: 'member', user },
        new_chat_member: isBan
          ? { status: 'kicked', user, until_date: 0 }
          : { status: 'left', user },
      },
    });
  };
  const createInvite = (creator: User, creates_join_request: boolean) => {
    const invite_link = `https://t.me/+${randomUUID().replaceAll('-', '')}`;
    invites.set(invite_link, {
      invite_link,
      creator,
      creates_join_request,
      is_primary: false,
      is_revoked: false,
    });
    return invite_link;
  };
  const administer = ({ chat_id }: Params) => {
    if (chat_id !== CHANNEL.id) throw new Refusal(400, 'Bad Request: chat not found');
    if (!state.hasRights) throw new Refusal(400, 'Bad Request: CHAT_ADMIN_REQUIRED');
  };
  const refuseIfTold = ({ user_id }: Params) => {
    if (refusals.has(user_id)) throw new Refusal(400, `Bad Request: ${refusals.get(user_id)}`);
  };
  const takeRequest = (params: Params) => {
    administer(params);
    if (members.has(params.user_id))
      throw new Refusal(400, 'Bad Request: USER_ALREADY_PARTICIPANT');
    if (!requests.delete(params.user_id))
      throw new Refusal(400, 'Bad Request: HIDE_REQUESTER_MISSING');
  };

  const methods: Record<string, (params: Params) => unknown> = {
    getMe: () => BOT,
    setWebhook({ url, secret_token: secret, allowed_updates }) {
      state.webhook = { url, secret };
      allowed = allowed_updates;
      news.emit('connected');
    },
    deleteWebhook: () => void (state.webhook = null),
    async getUpdates({ offset = 0, allowed_updates }) {
      if (state.webhook) throw new Refusal(409, 'Conflict: webhook is active');
      allowed = allowed_updates;
      news.emit('connected');
      waiting = waiting.filter((update) => update.update_id >= offset);
      if (waiting.length === 0)
        await once(news, 'update', { signal: AbortSignal.timeout(1000) }).catch(() => {});
      return waiting;
    },
    sendMessage(params) {
      const { chat_id, text } = params;
      if (chat_id < 0) {
        administer(params);
        return { message_id: posts.push(params), date: 0, chat: CHANNEL, text };
      }
      const chat = chats.get(chat_id);
      if (!chat) throw new Refusal(403, 'Forbidden: bot was blocked by the user');
      return { message_id: chat.push(text), date: 0, chat: { id: chat_id, type: 'private' }, text };
    },
    createChatInviteLink(params) {
      administer(params);
      return invites.get(createInvite(BOT, params.creates_join_request ?? false));
    },
    approveChatJoinRequest(params) {
      refuseIfTold(params);
      takeRequest(params);
      members.add(params.user_id);
    },
    declineChatJoinRequest: takeRequest,
    async unbanChatMember(params) {
      administer(params);
      refuseIfTold(params);
      if (params.only_if_banned || !members.has(params.user_id)) return;
      // The news of the ban arrives before this call returns, unless the server is gone by then.
      await leave(params.user_id, true).catch(() => {});
      await state.duringRemoval();
    },
    getChatMember({ user_id }) {
      if (user_id !== BOT.id)
        return { status: members.has(user_id) ? 'member' : 'left', user: userOf(user_id) };
      return {
        status: 'administrator',
        user: BOT,
        can_invite_users: true,
        can_post_messages: state.hasRights,
        can_restrict_members: state.hasRights,
      };
    },
  };

  app.post<{ Params: { bot: string; method: string }; Body: Params }>(
    '/:bot/:method',
    async ({ params, body, url }, reply) => {
      const { stall } = state;
      try {
        // As a proxy's error page would, it quotes the address, token and all.
        if (state.isDown) throw new Refusal(502, `Bad Gateway: ${url}`);
        if (state.retryAfter) throw new Refusal(429, 'Too Many Requests', state.retryAfter);
        if (params.bot !== `bot${TOKEN}`) throw new Refusal(401, 'Unauthorized');
        const method = methods[params.method];
        if (!method) throw new Refusal(404, 'Not Found');
        if (state.cut === params.method) {
          await method(body);
          return void reply.hijack().raw.destroy();
        }
        if (stall?.method !== params.method)
          return { ok: true, result: (await method(body)) ?? true };
        if (stall.takesEffect) await method(body);
        return reply.hijack();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return reply.code(error.reply.error_code).send(error.reply);
      } finally {
        calls.push(params.method);
      }
    },
  );

  /** Someone new on Telegram. What they do is delivered at once; the bot answers in its own time. */
  const person = (language_code?: string) => {
    const id = (lastPersonId += 1);
    const from = { ...userOf(id), language_code };
    const messages: string[] = [];
    const send = (text: string) => {
      chats.set(id, messages);
      return deliver({
        message: {
          message_id: 1,
          date: 0,
          from,
          chat: { id, type: 'private', first_name: from.first_name },
          text,
        },
      });
    };
    return {
      id,
      /** What the bot has sent them, oldest first. */
      messages,
      send,
      /** Opens the bot's deep link and presses Start. */
      start: (deepLink: string) => send(`/start ${new URL(deepLink).searchParams.get('start')}`),
      /** The last invite link that the bot sent them. */
      invite: () =>
        messages
          .join('\n')
          .match(/https:\/\/t\.me\/\+\w+/g)
          ?.at(-1),
      async askToJoin(link: string | undefined) {
        const invite_link = invites.get(link ?? '');
        if (!invite_link) throw new Error(`${link} is not an invite link.`);
        if (!invite_link.creates_join_request) return void members.add(id);
        requests.add(id);
        return deliver({
          chat_join_request: { chat: CHANNEL, from, user_chat_id: id, date: 0, invite_link },
        });
      },
      leave: () => leave(id),
      blockBot: () => chats.delete(id),
      isInChannel: () => members.has(id),
      isWaiting: () => requests.has(id),
    };
  };

  await app.listen({ host: '127.0.0.1', port: 0 });
  return {
    /** The server's settings for using this stand-in. Leave the secret out for polling. */
    env: {
      TELEGRAM_BOT_TOKEN: TOKEN,
      TELEGRAM_CHANNEL_ID: String(CHANNEL.id),
      TELEGRAM_WEBHOOK_SECRET: 'stand-in-secret',
      TELEGRAM_API_URL: `http://127.0.0.1:${(app.server.address() as AddressInfo).port}`,
    },
    /** Resolves once a server has set its webhook or begun to poll. */
    connected: once(news, 'connected'),
    state,
    calls,
    posts,
    refusals,
    /** The ids of those in the channel. Adding one is the owner letting someone in by hand. */
    members,
    person,
    /** A join-request link that the channel's owner made, not the bot. */
    ownersInvite: () => createInvite(OWNER, true),
    close: () => app.close(),
  };
}

export type TelegramStandIn = Awaited<ReturnType<typeof startTelegramStandIn>>;
