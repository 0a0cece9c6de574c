import { applyChange } from '../../platform/audit/audit.ts';
import { call, type Calls } from '../../platform/http/calls.ts';
import { messageReply, ok, successReply } from '../../platform/http/replies.ts';
import { amend, publishAll, requireSignal, startDelivery } from './desk-writes.ts';
import { readDesk } from './desk.ts';
import { t } from './messages.ts';
import { t as posts } from './posts/messages.ts';
import { decidePost } from './posts/posts.ts';
import { desk, deskSettings, listResults, recordPage, signal } from './reply-schemas.ts';
import { numbered, settling, withdrawing } from './rules.ts';
import {
  decidePostRequest,
  listRequest,
  publishRequest,
  recordPageRequest,
  resultRequest,
  settingsRequest,
  withdrawRequest,
} from './schemas.ts';
import { isRecordPageOn, readDeskSettings, saveDeskSettings, setRecordPage } from './settings.ts';

const signalReply = successReply(signal);

export const deskCalls = {
  'GET /admin/signals': call({
    access: 'desk',
    summary: 'The signals with their deliveries, recent assets and remembered settings',
    reply: successReply(desk),
    handle: async (_request, services) => ok(() => t('desk'), await readDesk(services)),
  }),

  'POST /admin/signals': call({
    access: 'desk',
    summary: 'Publish a signal',
    body: publishRequest,
    reply: signalReply,
    async handle({ caller, body }, services) {
      const refusal = (await publishAll(services, caller.id, [body], { remember: true })).get(0);
      if (refusal) throw refusal;
      const published = await requireSignal(services.db, body.id);
      return ok(() => t('published', numbered(published)), published);
    },
  }),

  'POST /admin/signals/list': call({
    access: 'desk',
    summary: 'Publish up to 200 signals. One that is refused does not stop the rest',
    body: listRequest,
    reply: successReply(listResults),
    async handle(request, services) {
      const { signals } = request.body;
      const refusals = await publishAll(services, request.caller.id, signals);
      const results = signals.map(({ id }, index) => {
        const refusal = refusals.get(index);
        return refusal
          ? {
              id,
              status: 'refused' as const,
              code: refusal.code,
              message: request.word(refusal.wording),
            }
          : { id, status: 'published' as const };
      });
      return ok(() => t('listPublished', { count: signals.length - refusals.size }), { results });
    },
  }),

  'POST /admin/signals/result': call({
    access: 'desk',
    summary: "Give a signal's result, or correct it with a reason",
    body: resultRequest,
    reply: signalReply,
    async handle({ caller, body }, services) {
      const settled = await amend(services, caller.id, body.id, (before, now) =>
        settling(before, body, now),
      );
      return ok(() => t('resultGiven', numbered(settled)), settled);
    },
  }),

  'POST /admin/signals/withdraw': call({
    access: 'desk',
    summary: 'Withdraw a signal before its entry time',
    body: withdrawRequest,
    reply: signalReply,
    async handle({ caller, body }, services) {
      const withdrawn = await amend(services, caller.id, body.id, (before, now) =>
        withdrawing(before, body.reason, now),
      );
      return ok(() => t('withdrawn', numbered(withdrawn)), withdrawn);
    },
  }),

  'POST /admin/signals/post': call({
    access: 'desk',
    summary: 'Decide about a Telegram post that is unknown or has failed',
    body: decidePostRequest,
    reply: messageReply,
    async handle({ caller, body: { position, action } }, services) {
      let isDecided = false;
      await applyChange(services, caller.id, async (trx, now) => {
        const deed = await decidePost(position, action)(trx, now);
        isDecided = deed !== null;
        return deed;
      });
      if (!isDecided) return ok(() => posts('nothingToDecide'), null);
      startDelivery(services);
      return ok(() => (action === 'repost' ? posts('reposting') : posts('markedSent')), null);
    },
  }),

  'PUT /admin/signals/settings': call({
    access: 'desk',
    summary: "The desk's time zone, and what a signal takes where it says nothing",
    body: settingsRequest,
    reply: successReply(deskSettings),
    async handle({ caller, body }, services) {
      await applyChange(services, caller.id, async (trx) =>
        (await saveDeskSettings(trx, body))
          ? { area: 'signals', summary: t('auditSettings') }
          : null,
      );
      return ok(() => t('settingsSaved'), await readDeskSettings(services.db));
    },
  }),

  'PUT /admin/signals/record-page': call({
    access: 'admin',
    summary: 'Show or hide the record page. Its two calls always answer',
    body: recordPageRequest,
    reply: successReply(recordPage),
    async handle({ caller, body: { is_on } }, services) {
      const state = is_on ? 'on' : 'off';
      await applyChange(services, caller.id, async (trx) => {
        if ((await isRecordPageOn(trx)) === is_on) return null;
        await setRecordPage(trx, is_on);
        return { area: 'signals', summary: t('auditRecordPage', { state }) };
      });
      return ok(() => t('recordPage', { state }), { is_on });
    },
  }),
} satisfies Calls;
