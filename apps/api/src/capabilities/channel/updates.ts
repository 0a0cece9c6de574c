/** Takes in Telegram's news. It only writes to the database: the answers go through the outbox. */
import type { Database } from '../../platform/database/tables.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { findLocale, languageOf, type Language } from '../../platform/runtime/languages.ts';
import { HOUR } from '../../platform/runtime/time.ts';
import type { Wording } from '../../platform/runtime/wording.ts';
import type { Services } from '../../platform/services.ts';
import { readLanguages } from '../../platform/site/languages.ts';
import { countHit, type Limit } from '../../platform/throttle/throttle.ts';
import { queueErrand, saying, type Errand } from './errands.ts';
import { findLinkedUser, isBarred, redeemLink } from './links.ts';
import { t } from './messages.ts';
import { accessEnd, findEntry } from './roster.ts';
import { update as updateSchema, type Update } from './schemas.ts';
import { requireTelegram } from './telegram-gateway.ts';

const START = /^\/start(?:@\w+)?(?:\s+(\S+))?/i;
/** Anyone can write to a bot, and their answers share a queue with invites. */
const MESSAGES: Limit = { name: 'bot', max: 20, window: HOUR, refusal: () => t('tooManyMessages') };

/** Unlike the app, Telegram knows nothing of which languages the site offers. */
async function ifOffered(db: Database, tag = ''): Promise<Language> {
  const locale = findLocale(tag);
  const isOffered = locale && (await readLanguages(db)).offered.includes(locale.code);
  return isOffered ? languageOf(locale) : null;
}

async function answerMessage(
  trx: Database,
  { now, publicUrl }: Services,
  telegram_id: number,
  message: string,
  spoken: Language,
): Promise<Errand> {
  const say = (text: Wording): Promise<Errand> => saying(trx, telegram_id, text, spoken);
  // Its lock also keeps one Telegram account from being linked to two users at once.
  await countHit(trx, now(), [MESSAGES, String(telegram_id)]);
  const token = START.exec(message)?.[1];
  const outcome = token && (await redeemLink(trx, token, telegram_id, now()));
  if (outcome === 'taken') return say(() => t('botLinkedElsewhere'));
  if (await isBarred(trx, telegram_id)) return say(() => t('botBanned'));
  const user = await findLinkedUser(trx, telegram_id);
  // One who is linked already has only opened the same link twice.
  if (outcome === 'stale' && !user) return say(() => t('botStaleLink', { site: publicUrl() }));

  if (await accessEnd(trx, telegram_id, now())) {
    return START.test(message)
      ? { action: 'invite', telegram_id, spoken }
      : say(() => t('botOnlyStart', { site: publicUrl() }));
  }
  const site = publicUrl();
  return say(user ? () => t('botNotActive', { site }) : () => t('botHowToJoin', { site }));
}

async function errandFor(
  trx: Database,
  services: Services,
  { message, chat_join_request: request, chat_member: change }: Update,
): Promise<Errand | null> {
  const { botId, channelId } = requireTelegram(services.telegram);
  if (message?.chat.type === 'private') {
    const spoken = await ifOffered(trx, message.from?.language_code);
    return answerMessage(trx, services, message.chat.id, message.text ?? '', spoken);
  }
  if (request?.chat.id === channelId) {
    const isOthersLink = (request.invite_link?.creator?.id ?? botId) !== botId;
    return { action: 'answer_request', telegram_id: request.from.id, isOthersLink };
  }
  if (change?.chat.id === channelId && ['left', 'kicked'].includes(change.new_chat_member.status)) {
    const telegram_id = change.new_chat_member.user.id;
    // The news may be older than a return, so Telegram is asked how things stand.
    if (await findEntry(trx, channelId, telegram_id))
      return { action: 'check_presence', telegram_id };
  }
  return null;
}

/** Handles an update once, however often it comes. One that is not for the gate is dropped. */
export async function receiveUpdate(services: Services, received: unknown): Promise<void> {
  const { data: update } = updateSchema.safeParse(received);
  if (!update) return;
  const now = services.now();
  await services.db
    .transaction()
    .execute(async (trx) => {
      const isNew = await trx
        .insertInto('channel_updates')
        .values({ update_id: update.update_id, created_at: now })
        .onConflict((conflict) => conflict.doNothing())
        .returning('update_id')
        .executeTakeFirst();
      const errand = isNew && (await errandFor(trx, services, update));
      if (errand) await queueErrand(trx, errand, now);
    })
    .catch((error: unknown) => {
      if (!(error instanceof ApiError && error.code === 'rate_limited')) throw error;
    });
  void services.jobs.channelErrands.run();
  // A new link ends the stay of the account that it replaces.
  void services.jobs.channel.run();
}
