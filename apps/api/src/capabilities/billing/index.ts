import type { Job } from '../../platform/runtime/job.ts';
import { MINUTE } from '../../platform/runtime/time.ts';
import type { Capability } from '../capability.ts';
import { billingCalls } from './calls.ts';
import { recheckOrders, settleOrders } from './orders.ts';
import { planProfile, readPlanProfiles } from './plan-profile.ts';
import { queueReminders, withdrawReminders } from './reminders.ts';
import { readRevenueFigures, revenueFigures } from './revenue.ts';
import { stripeCheck } from './setup-check.ts';
import { createStripeGateway, type StripeGateway } from './stripe-gateway.ts';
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
  }
}

export const billing = {
  calls: billingCalls,
  provide: (config, log) => ({ stripe: createStripeGateway(config, log) }),
  jobs: {
    reminders: { title: 'Reminding', every: MINUTE, run: queueReminders },
    settle: { title: 'Settling orders', every: MINUTE, run: settleOrders },
  },
  profile: { schema: planProfile, read: readPlanProfiles },
  record: readBillingRecord,
  async erase(trx, user, { now }) {
    await scrubReferences(trx, user);
    await recheckOrders(trx, user.id, now());
  },
  async onBan(trx, userId, now) {
    await withdrawReminders(trx, userId);
    await recheckOrders(trx, userId, now);
  },
  member: { schema: memberStatement, read: readMemberStatement },
  figures: { schema: revenueFigures, read: readRevenueFigures },
  checklist: { stripe: stripeCheck },
} satisfies Capability;
