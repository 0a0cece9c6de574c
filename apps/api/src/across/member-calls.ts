import { usersListQuery } from '../accounts/schemas.ts';
import { requireMayActOn } from '../accounts/staff.ts';
import { findUser } from '../accounts/users.ts';
import { grantDays, grantPlan, takeBack } from '../capabilities/billing/grants.ts';
import {
  grantRequest,
  takeBackRequest,
  updatePackageHeaders,
  updatePackageRequest,
} from '../capabilities/billing/schemas.ts';
import { applyChange, type Change } from '../platform/audit/audit.ts';
import type { Caller } from '../platform/http/caller.ts';
import { call, type Calls } from '../platform/http/calls.ts';
import { ok, successReply } from '../platform/http/replies.ts';
import type { Language } from '../platform/runtime/languages.ts';
import { utcDate } from '../platform/runtime/time.ts';
import type { Services } from '../platform/services.ts';
import { sendWorkbook } from '../platform/spreadsheet/send-workbook.ts';
import { wakeEach } from './capabilities.ts';
import { ban, readMember, unban, withFound } from './members.ts';
import { t } from './messages.ts';
import { listProfiles } from './profiles.ts';
import {
  banRequest,
  member,
  memberQuery,
  user,
  usersExportQuery,
  usersListReply,
  type Member,
} from './schemas.ts';
import { sheetsOfUsers } from './users-workbook.ts';

const memberReply = successReply(member);

async function changeMember(
  services: Services,
  { caller, body, language }: { caller: Caller; body: { email: string }; language: Language },
  change: Change,
): Promise<Member> {
  await applyChange(services, caller.id, async (trx, now) => {
    const account = await findUser(trx, body.email);
    if (account) requireMayActOn(services.config, caller, account);
    return change(trx, now);
  });
  void services.jobs.outbox.run();
  wakeEach(services);
  return readMember(services, body.email, language);
}

/** The staff's calls about users. Each answers with what several capabilities know of them. */
export const memberCalls = {
  'GET /auth/users-list': call({
    access: 'support',
    summary: 'Search and page through users',
    query: usersListQuery,
    reply: usersListReply,
    async handle({ query, language }, services) {
      const { users, total } = await listProfiles(
        services,
        await withFound(services, query),
        language,
      );
      return {
        ...ok(() => t('users'), users),
        total,
        total_pages: Math.ceil(total / query.total_users),
      };
    },
  }),

  'GET /admin/users/detail': call({
    access: 'support',
    summary: "A user's grants and payments",
    query: memberQuery,
    reply: memberReply,
    handle: async ({ query, language }, services) =>
      ok(() => t('user'), await readMember(services, query.email, language)),
  }),

  'GET /admin/users/export': call({
    access: 'support',
    summary: 'The users list as .xlsx',
    query: usersExportQuery,
    async handle({ query, language }, services, reply) {
      const filter = await withFound(services, query);
      const name = `so-tracker-users-${utcDate(services.now())}.xlsx`;
      return sendWorkbook(services, reply, name, await sheetsOfUsers(services, filter, language));
    },
  }),

  'POST /admin/users/ban': call({
    access: 'support',
    summary: 'Ban a user',
    body: banRequest,
    reply: memberReply,
    handle: async (request, services) =>
      ok(() => t('userBanned'), await changeMember(services, request, ban(services, request.body))),
  }),

  'POST /admin/users/unban': call({
    access: 'support',
    summary: 'Lift a ban',
    body: banRequest,
    reply: memberReply,
    handle: async (request, services) =>
      ok(() => t('banLifted'), await changeMember(services, request, unban(request.body))),
  }),

  'POST /admin/users/grant': call({
    access: 'support',
    summary: 'Add days for a payment made another way',
    body: grantRequest,
    reply: memberReply,
    handle: async (request, services) =>
      ok(
        () => t('daysAdded'),
        await changeMember(services, request, grantDays(services, request.body)),
      ),
  }),

  'POST /admin/users/take-back': call({
    access: 'support',
    summary: 'Take a grant back',
    body: takeBackRequest,
    reply: memberReply,
    handle: async (request, services) =>
      ok(
        () => t('grantTakenBack'),
        await changeMember(services, request, takeBack(services, request.body)),
      ),
  }),

  'POST /payment/update-package': call({
    access: 'support',
    summary: "Add a plan's days to a user's",
    headers: updatePackageHeaders,
    body: updatePackageRequest,
    reply: successReply(user),
    async handle(request, services) {
      const { caller, body, headers } = request;
      const change = grantPlan(services, caller.id, body, headers['idempotency-key']);
      return ok(() => t('planUpdated'), (await changeMember(services, request, change)).user);
    },
  }),
} satisfies Calls;
