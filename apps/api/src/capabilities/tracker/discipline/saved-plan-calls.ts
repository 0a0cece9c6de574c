import { randomUUID } from 'node:crypto';
import { readSettings, wordFault, type SavedPlan } from '@app/tracker-kit';
import { z } from 'zod';
import { invalid } from '../../../platform/http/api-error.ts';
import { call, type Calls } from '../../../platform/http/calls.ts';
import { ok, successReply } from '../../../platform/http/replies.ts';
import { daySettings } from '../day-schemas.ts';
import { accountQuery, settingsInput } from '../schemas.ts';
import { accountAsked } from '../trading-accounts.ts';
import { inTradingAccount } from './in-trading-account.ts';
import { t } from './messages.ts';
import { deletePlan, readPlans, renamePlan, savePlan } from './saved-plans.ts';
import { planId, planName } from './schemas.ts';

const savedPlan = z.object({
  id: z.string(),
  name: z.string(),
  settings: daySettings,
}) satisfies z.ZodType<SavedPlan>;

const ofPlans = {
  access: 'member',
  takesTurns: true,
  reply: successReply(z.array(savedPlan)),
} as const;

/** Each answers with all the saved plans of one trading account, oldest first. */
export const savedPlanCalls = {
  'GET /tracker/plans': call({
    ...ofPlans,
    summary: 'The saved plans',
    query: accountQuery,
    handle: async (request, { db }) =>
      ok(() => t('plans'), await readPlans(db, await accountAsked(db, request))),
  }),

  'POST /tracker/plans': call({
    ...ofPlans,
    summary: "Save a plan under a name. With the client's own id, a repeat adds nothing",
    body: accountQuery.extend({ id: planId.nullish(), name: planName, settings: settingsInput }),
    handle(request, { db, now }) {
      const { id, name, settings } = request.body;
      const read = readSettings(settings);
      if (!read.ok) {
        const { faults } = read;
        throw invalid(() => Object.fromEntries(faults.map((one) => [one.field, wordFault(one)])));
      }
      const plan = { id: id ?? randomUUID(), name, settings: read.settings };
      return inTradingAccount(db, request, async (trx, owner) => {
        await savePlan(trx, owner, plan, now());
        return ok(() => t('planSaved'), await readPlans(trx, owner));
      });
    },
  }),

  'PUT /tracker/plans': call({
    ...ofPlans,
    summary: 'Rename a saved plan',
    body: accountQuery.extend({ id: planId, name: planName }),
    handle: (request, { db }) =>
      inTradingAccount(db, request, async (trx, owner) => {
        await renamePlan(trx, owner, request.body);
        return ok(() => t('planRenamed'), await readPlans(trx, owner));
      }),
  }),

  'DELETE /tracker/plans': call({
    ...ofPlans,
    summary: 'Delete a saved plan. One that is already gone is a repeat',
    body: accountQuery.extend({ id: planId }),
    handle: (request, { db }) =>
      inTradingAccount(db, request, async (trx, owner) => {
        await deletePlan(trx, owner, request.body.id);
        return ok(() => t('planDeleted'), await readPlans(trx, owner));
      }),
  }),
} satisfies Calls;
