import { t as accountText } from '../accounts/messages.ts';
import { finishEmailChange } from '../accounts/new-email.ts';
import {
  confirmEmailRequest,
  languageRequest,
  passwordRequest,
  updateNameRequest,
} from '../accounts/schemas.ts';
import { renameUser, setLanguage } from '../accounts/users.ts';
import { confirmationMessage, confirmPayment } from '../capabilities/billing/orders.ts';
import { readPlanNamingIn } from '../capabilities/billing/plan-texts.ts';
import { confirmPaymentRequest, paymentConfirmation } from '../capabilities/billing/schemas.ts';
import { unlink } from '../capabilities/channel/links.ts';
import { call, type Calls } from '../platform/http/calls.ts';
import { asDownload } from '../platform/http/download.ts';
import { messageReply, ok, successReply } from '../platform/http/replies.ts';
import { languageOf, localeOf } from '../platform/runtime/languages.ts';
import { utcDate } from '../platform/runtime/time.ts';
import { fromEach, wakeEach } from './capabilities.ts';
import { deleteAccount } from './delete-account.ts';
import { t } from './messages.ts';
import { readOwnRecord } from './own-record.ts';
import { readProfile } from './profiles.ts';
import { user } from './schemas.ts';

/** A user's own calls that span capabilities, most because they answer with the whole profile. */
export const profileCalls = {
  'GET /auth/me': call({
    summary: 'The signed-in user',
    reply: successReply(user),
    handle: async ({ caller, language }, services) =>
      ok(() => t('yourAccount'), await readProfile(services, caller.id, language)),
  }),

  'PUT /auth/update-name': call({
    summary: 'Change the name',
    body: updateNameRequest,
    reply: successReply(user),
    async handle({ caller, body, language }, services) {
      await renameUser(services.db, caller, body);
      return ok(() => t('renamed'), await readProfile(services, caller.id, language));
    },
  }),

  'POST /profile/language': call({
    summary: 'Choose the language of mail, bot messages and pushes',
    body: languageRequest,
    reply: successReply(user),
    async handle({ caller, body, locale, language }, services) {
      const chosen = localeOf(body.language);
      // A switch names only the language, and the header knows how this reader writes numbers in it.
      const isBare = !chosen.formats && chosen.code === locale.code;
      await setLanguage(services.db, caller.id, languageOf(isBare ? locale : chosen));
      return ok(() => t('languageSaved'), await readProfile(services, caller.id, language));
    },
  }),

  'PUT /auth/email': call({
    summary: 'Change the address, with the code that was mailed to the new one',
    body: confirmEmailRequest,
    reply: successReply(user),
    async handle({ caller, body, client, language }, services) {
      await finishEmailChange(services, caller, body, client, (trx, before) =>
        fromEach((capability) => capability.onEmailChange?.(trx, before, body.email, services)),
      );
      wakeEach(services);
      return ok(
        () => accountText('emailChanged'),
        await readProfile(services, caller.id, language),
      );
    },
  }),

  'GET /auth/account/export': call({
    summary: "All of the caller's record, as a .json file",
    async handle({ caller }, services, reply) {
      const record = await readOwnRecord(services, caller.id);
      const name = `so-tracker-record-${utcDate(services.now())}.json`;
      return asDownload(reply, name, 'application/json; charset=utf-8').send(record);
    },
  }),

  'DELETE /auth/account': call({
    summary: 'Delete the account and its record',
    body: passwordRequest,
    reply: messageReply,
    async handle({ caller, body }, services) {
      await deleteAccount(services, caller, body.password);
      return ok(() => t('accountDeleted'), null);
    },
  }),

  'DELETE /channel/link': call({
    summary: 'Unlink Telegram, and leave the channel',
    reply: successReply(user),
    async handle({ caller, language }, services) {
      await unlink(services, caller.id);
      void services.jobs.channel.run();
      return ok(() => t('unlinked'), await readProfile(services, caller.id, language));
    },
  }),

  'POST /payment/confirm': call({
    summary: 'Check a payment on return from Stripe',
    body: confirmPaymentRequest,
    reply: successReply(paymentConfirmation.extend({ user })),
    async handle({ caller, body, language }, services) {
      const { named } = await readPlanNamingIn(services.db, language);
      const confirmation = named(await confirmPayment(services, caller.id, body.session_id));
      return ok(confirmationMessage(confirmation), {
        ...confirmation,
        user: await readProfile(services, caller.id, language),
      });
    },
  }),
} satisfies Calls;
