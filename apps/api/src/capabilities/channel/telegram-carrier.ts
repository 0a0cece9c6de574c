/** Does the bot's errands. Any of them may be cut short and run again from its start. */
import type { Carrier } from '../../platform/outbox/outbox.ts';
import { SECOND } from '../../platform/runtime/time.ts';
import type { Wording } from '../../platform/runtime/wording.ts';
import type { Services } from '../../platform/services.ts';
import { queueErrand, saying, type Errand } from './errands.ts';
import { findLinkedUser, isBarred } from './links.ts';
import { t } from './messages.ts';
import { accessEnd, enrol, findEntry, reprieve, strikeOff, strikeOffLeaver } from './roster.ts';
import { TelegramError, type TelegramGateway } from './telegram-gateway.ts';

type Gate = Services & { telegram: TelegramGateway };

/** Refusals that no retry would change. Any other, such as missing rights, is tried again. */
const NO_SUCH_PERSON =
  /user is deactivated|USER_ID_INVALID|PEER_ID_INVALID|PARTICIPANT_ID_INVALID|(user|member) not found/i;
const UNREACHABLE = /\(403: |chat not found/i;
const REQUEST_GONE = /HIDE_REQUESTER_MISSING|USER_ALREADY_PARTICIPANT/;
const TOO_MANY_CHANNELS = /CHANNELS_TOO_MUCH/;
const NOT_REMOVABLE = /chat owner|is an administrator|USER_ADMIN_INVALID|USER_NOT_PARTICIPANT/i;

/** The call's result, or false if it was refused for this reason or the person is gone. */
async function unless<Result>(refusal: RegExp, call: Promise<Result>): Promise<Result | false> {
  try {
    return await call;
  } catch (error) {
    const reason = error instanceof TelegramError ? error.message : '';
    if (refusal.test(reason) || NO_SUCH_PERSON.test(reason)) return false;
    throw error;
  }
}

async function checkPresence({ db, telegram }: Gate, id: number): Promise<void> {
  const entry = await findEntry(db, telegram.channelId, id);
  if (entry && !(await unless(NO_SUCH_PERSON, telegram.isInside(id))))
    await strikeOffLeaver(db, entry);
}

async function approve({ db, now, telegram }: Gate, id: number): Promise<boolean> {
  try {
    return Boolean(await unless(REQUEST_GONE, telegram.approve(id)));
  } catch (error) {
    if (!(error instanceof TelegramError && TOO_MANY_CHANNELS.test(error.message))) throw error;
    // While this request waits, Telegram would not let them make another.
    await unless(REQUEST_GONE, telegram.decline(id));
    await queueErrand(db, await saying(db, id, () => t('botTooManyChannels')), now());
    return false;
  }
}

async function answerRequest(gate: Gate, id: number, isOthersLink: boolean): Promise<void> {
  const { db, now, telegram } = gate;
  if ((await accessEnd(db, id, now())) === null) {
    // A request through a link of the operator's own is theirs to answer.
    if (!isOthersLink) await unless(REQUEST_GONE, telegram.decline(id));
    return;
  }
  // Before as well as after: if we die in between, nobody is inside without being on the roster.
  await enrol(db, telegram.channelId, id, false);
  const isApproved = await approve(gate, id);
  await enrol(db, telegram.channelId, id, true);
  if (!isApproved) await checkPresence(gate, id);
}

async function remove(gate: Gate, id: number): Promise<void> {
  const { db, now, telegram, publicUrl } = gate;
  const entry = await findEntry(db, telegram.channelId, id);
  // With no entry here, it may have been queued for a former channel, and is due if that returns.
  if (!entry || (await accessEnd(db, id, now())) !== null) {
    await reprieve(db, id);
    // News that they had left was passed over while this removal waited.
    return checkPresence(gate, id);
  }

  const isRemoved = await unless(NOT_REMOVABLE, telegram.remove(id));
  await db.transaction().execute(async (trx) => {
    if (!(await strikeOff(trx, entry)) || !isRemoved || !entry.is_admitted) return;
    if (!(await findLinkedUser(trx, id))) return;
    const text: Wording = (await isBarred(trx, id))
      ? () => t('botBanned')
      : () => t('botRemoved', { site: publicUrl() });
    // Behind invites, however many were removed.
    await queueErrand(trx, await saying(trx, id, text), now(), 1);
  });
}

async function run(gate: Gate, errand: Errand): Promise<unknown> {
  const { telegram } = gate;
  const id = errand.telegram_id;
  switch (errand.action) {
    case 'say':
      return unless(UNREACHABLE, telegram.say(id, errand.text));
    case 'invite': {
      const link = await telegram.createInvite();
      return run(gate, await saying(gate.db, id, () => t('botInvite', { link }), errand.spoken));
    }
    case 'answer_request':
      return answerRequest(gate, id, errand.isOthersLink);
    case 'remove':
      return remove(gate, id);
    case 'check_presence':
      return checkPresence(gate, id);
  }
}

/** Eight a second stays well within Telegram's thirty, with the message that follows each. */
const REMOVALS_AT_ONCE = 8;

/** Removals are the `bulk` lane, and all else is `normal`. */
export function telegramCarrier(
  services: Services,
  telegram: TelegramGateway,
  lane: 'normal' | 'bulk',
): Carrier {
  return {
    kind: 'telegram',
    lanes: [lane],
    atOnce: lane === 'bulk' ? REMOVALS_AT_ONCE : 1,
    failure: 'A call to Telegram failed',
    // Short, so that a removal follows within a minute of a crash or of an outage's end.
    lease: 30 * SECOND,
    longestPause: 30 * SECOND,
    async send(payload) {
      await run({ ...services, telegram }, payload as Errand);
    },
    retryAfter: (error) => (error instanceof TelegramError ? error.retryAfter : undefined),
  };
}
