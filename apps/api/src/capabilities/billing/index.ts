import type { Job } from '../../platform/runtime/job.ts';
import { MINUTE } from '../../platform/runtime/time.ts';
import type { Capability } from '../capability.ts';
import { billingCalls } from './calls.ts';
import { markReaddressed, readdressCustomers } from './customer-email.ts';
import { recheckOrders, settleOrders } from './orders.ts';
import { renameInFeatures } from './plan-editing.ts';
import { findPayers } from './payer-search.ts';
import { planProfile, readPlanProfiles } from './plan-profile.ts';
import { planSubjects } from './plan-texts.ts';
import { queueReminders, withdrawReminders } from './reminders.ts';
import { settleSubscriptions } from './renewals.ts';
import { readRevenueFigures, revenueFigures } from './revenue.ts';
import { stripeCheck } from './setup-check.ts';
import { createStripeGateway, type StripeGateway } from './stripe-gateway.ts';
import { stopSubscriptions } from './subscriptions.ts';
import {
  memberStatement,
  readBillingRecord,
  readMemberStatement,
  scrubReferences,
} from './user-data.ts';

declare module '../../platform/services.ts' {
  interface Services {
    /** Null when card payments are not set up. */
    stripe: StripeGateway | null;
  }
  interface Jobs {
    reminders: Job;
    settle: Job;
    renewals: Job;
  }
}

export const billing = {
  calls: billingCalls,
  provide: (config, log, noteAnswer) => ({ stripe: createStripeGateway(config, log, noteAnswer) }),
  jobs: {
    reminders: { title: 'Reminding', every: MINUTE, run: queueReminders },
    settle: { title: 'Settling orders', every: MINUTE, run: settleOrders },
    renewals: {
      title: 'Settling subscriptions',
      every: MINUTE,
      async run(services, signal) {
        await settleSubscriptions(services, signal);
        await readdressCustomers(services, signal);
      },
    },
  },
  profile: { schema: planProfile, read: readPlanProfiles },
  record: readBillingRecord,
  async erase(trx, user, { now }) {
    await scrubReferences(trx, user);
    await recheckOrders(trx, user.id, now());
    await stopSubscriptions(trx, { user_id: user.id }, now());
  },
  eraseFormerEmail: scrubReferences,
  onEmailChange: (trx, user, _email, { now }) => markReaddressed(trx, user.id, now()),
  async onBan(trx, userId, now) {
    await withdrawReminders(trx, userId);
    await recheckOrders(trx, userId, now);
    await stopSubscriptions(trx, { user_id: userId }, now);
  },
  onRename: renameInFeatures,
  texts: planSubjects,
  wake: ({ jobs }) => void jobs.renewals.run(),
  member: { schema: memberStatement, read: readMemberStatement },
  figures: { schema: revenueFigures, read: readRevenueFigures },
  findUsers: findPayers,
  checklist: { stripe: stripeCheck },
} satisfies Capability;
