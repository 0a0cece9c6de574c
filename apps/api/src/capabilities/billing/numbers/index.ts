import { call, type Calls } from '../../../platform/http/calls.ts';
import { ok, successReply } from '../../../platform/http/replies.ts';
import type { Job } from '../../../platform/runtime/job.ts';
import { MINUTE, utcDate } from '../../../platform/runtime/time.ts';
import { sendWorkbook } from '../../../platform/spreadsheet/send-workbook.ts';
import type { Capability } from '../../capability.ts';
import { t } from './messages.ts';
import { markStale, refreshMilestones } from './milestone-store.ts';
import { readPayments } from './payment-list.ts';
import { sheetsOfPayments } from './payments-workbook.ts';
import { readPurchases } from './purchases.ts';
import { readNumbers } from './read-numbers.ts';
import * as schemas from './schemas.ts';

declare module '../../../platform/services.ts' {
  interface Jobs {
    milestones: Job;
  }
}

const calls = {
  'GET /payment/purchases': call({
    summary: "The caller's payments, and the plans that are running or queued",
    reply: successReply(schemas.purchases),
    handle: async ({ caller, word }, services) =>
      ok(() => t('purchases'), word(await readPurchases(services, caller.id))),
  }),
  'GET /admin/payments': call({
    access: 'admin',
    summary: 'Search and page through all money received and returned',
    query: schemas.paymentsQuery,
    reply: schemas.paymentsReply,
    handle: async ({ query, word }, { db }) => ({
      ...ok(() => t('payments'), null),
      ...word(await readPayments(db, query)),
    }),
  }),
  'GET /admin/payments/export': call({
    access: 'admin',
    summary: 'The payments list as .xlsx',
    query: schemas.paymentFilter,
    async handle({ query }, services, reply) {
      const name = `so-tracker-payments-${utcDate(services.now())}.xlsx`;
      return sendWorkbook(services, reply, name, await sheetsOfPayments(services.db, query));
    },
  }),
  'GET /admin/numbers': call({
    access: 'admin',
    summary: 'Revenue, members, conversion, renewal and churn, by month',
    query: schemas.numbersQuery,
    reply: successReply(schemas.numbers),
    handle: async ({ query, word }, services) =>
      ok(() => t('numbers'), word(await readNumbers(services, query))),
  }),
} satisfies Calls;

/** Reads what billing has recorded. It changes nobody's days or money. */
export const numbers = {
  calls,
  jobs: { milestones: { title: 'Counting members', every: MINUTE, run: refreshMilestones } },
  onAccessChange: markStale,
  onBan: markStale,
  onUnban: markStale,
  erase: (trx, { id }) => markStale(trx, id),
} satisfies Capability;
