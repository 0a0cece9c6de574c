import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { applyChange, type Change } from '../../../platform/audit/audit.ts';
import { staffRead, staffWrite, type Editable } from '../../../platform/audit/staff-calls.ts';
import { call, type Calls } from '../../../platform/http/calls.ts';
import { messageReply, ok, successReply } from '../../../platform/http/replies.ts';
import type { Services } from '../../../platform/services.ts';
import { readPlanNamingIn } from '../plan-texts.ts';
import { approveClaim, refuseClaim } from './deciding.ts';
import { t } from './messages.ts';
import { readClaimNaming, readShownMethods } from './method-texts.ts';
import { addMethod, editMethod, listMethods, orderMethods, removeMethod } from './methods.ts';
import { readQueue } from './queue.ts';
import { quotePlan } from './quotes.ts';
import * as schemas from './schemas.ts';
import { readOwnClaims, sendClaim, withdrawClaim } from './sending.ts';

const methodList = z.array(schemas.paymentMethod);
const methods: Editable<typeof methodList> = {
  schema: methodList,
  read: ({ db }) => listMethods(db),
};

/** Returns false if someone else had decided the same already. */
async function applyVerdict(services: Services, staffId: string, change: Change): Promise<boolean> {
  let isNew = false;
  await applyChange(services, staffId, async (trx, now) => {
    const deed = await change(trx, now);
    isNew = deed !== null;
    return deed;
  });
  void services.jobs.outbox.run();
  return isNew;
}

export const claimCalls = {
  'GET /payment/methods': call({
    summary: 'The ways to pay by hand',
    reply: successReply(methodList),
    handle: async ({ word }, { db }) => ok(() => t('methods'), word(await readShownMethods(db))),
  }),
  'GET /payment/manual': call({
    access: 'public',
    summary: 'The names of the ways to pay by hand',
    reply: successReply(z.object({ methods: z.array(z.string()) })),
    async handle({ word }, { db }) {
      const names = word(await readShownMethods(db)).map(({ name }) => name);
      return ok(() => t('methods'), { methods: names });
    },
  }),
  'POST /payment/quotes': call({
    summary: "Hold a plan's price while the buyer pays by hand",
    body: schemas.quoteRequest,
    reply: successReply(schemas.quote),
    async handle({ caller, body, language }, services) {
      const quote = await quotePlan(services, caller.id, body);
      const { named } = await readPlanNamingIn(services.db, language);
      return ok(() => t('quote'), named(quote));
    },
  }),
  'GET /payment/claims': call({
    summary: "The caller's claims, newest first",
    reply: successReply(z.array(schemas.claim)),
    async handle({ caller, word }, { db }) {
      const claims = await readOwnClaims(db, caller.id);
      const named = await readClaimNaming(db);
      return ok(
        () => t('claims'),
        word(() => claims.map(named)),
      );
    },
  }),
  'POST /payment/claims': call({
    summary: 'Send the reference of a payment made by hand',
    body: schemas.claimRequest,
    reply: successReply(schemas.created),
    async handle({ caller, body }, services) {
      const id = await sendClaim(services, caller.id, body, caller.language);
      void services.jobs.outbox.run();
      return ok(() => t('claimSent'), { id });
    },
  }),
  'POST /payment/claims/withdraw': call({
    summary: 'Take back a claim that is still waiting',
    body: schemas.idRequest,
    reply: messageReply,
    async handle({ caller, body }, services) {
      await withdrawClaim(services, caller.id, body.id);
      return ok(() => t('claimWithdrawn'), null);
    },
  }),

  'GET /admin/claims': call({
    access: 'support',
    summary: 'The queue of claims',
    query: schemas.queueQuery,
    reply: schemas.queueReply,
    async handle({ query, word }, { db }) {
      const { data, ...counts } = await readQueue(db, query);
      const named = await readClaimNaming(db);
      return {
        ...ok(
          () => t('claims'),
          word(() => data.map(named)),
        ),
        ...counts,
      };
    },
  }),
  'POST /admin/claims/approve': call({
    access: 'support',
    summary: "Grant a claim's days and record its money, once",
    body: schemas.approveRequest,
    reply: successReply(schemas.created),
    async handle({ caller, body }, services) {
      const isNew = await applyVerdict(services, caller.id, approveClaim(services, caller, body));
      return ok(() => (isNew ? t('approved') : t('settled', { status: 'approved' })), body);
    },
  }),
  'POST /admin/claims/refuse': call({
    access: 'support',
    summary: 'Refuse a claim, and tell the buyer why',
    body: schemas.refuseRequest,
    reply: successReply(schemas.created),
    async handle({ caller, body }, services) {
      const isNew = await applyVerdict(services, caller.id, refuseClaim(services, caller, body));
      return ok(() => (isNew ? t('refused') : t('settled', { status: 'refused' })), body);
    },
  }),

  'GET /admin/payment-methods': staffRead(methods, 'The ways to pay by hand', () => t('methods')),
  'POST /admin/payment-methods': call({
    access: 'admin',
    summary: 'Add a way to pay',
    body: schemas.newMethodRequest,
    reply: successReply(schemas.paymentMethod),
    async handle({ caller, body }, services) {
      const id = randomUUID();
      await applyChange(services, caller.id, addMethod(body, id));
      return ok(() => t('methodAdded'), { ...body, id });
    },
  }),
  'PUT /admin/payment-methods': staffWrite(methods, {
    summary: 'Edit a way to pay',
    body: schemas.methodRequest,
    change: editMethod,
    message: () => t('methodSaved'),
  }),
  'PUT /admin/payment-methods/order': staffWrite(methods, {
    summary: 'Put the ways to pay in order',
    body: schemas.methodOrderRequest,
    change: orderMethods,
    message: () => t('methodsOrdered'),
  }),
  'DELETE /admin/payment-methods': staffWrite(methods, {
    summary: 'Stop offering a way to pay',
    body: schemas.idRequest,
    change: removeMethod,
    message: () => t('methodRemoved'),
  }),
} satisfies Calls;
