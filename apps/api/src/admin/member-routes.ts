import type { z } from 'zod';
import { user } from '../accounts/schemas.ts';
import { updatePackageHeaders, updatePackageRequest } from '../billing/schemas.ts';
import { ok, successReply, type Success } from '../http/replies.ts';
import type { Routes } from '../services.ts';
import { sendWorkbook } from '../spreadsheet/send-workbook.ts';
import { utcDate } from '../time.ts';
import { applyChange, type Change } from './audit.ts';
import { grantDays, grantPlan, takeBack } from './grants.ts';
import { ban, readMember, unban } from './members.ts';
import * as schemas from './schemas.ts';
import { sheetsOfUsers } from './users-workbook.ts';

const config = { access: 'admin' } as const;
const response = { 200: successReply(schemas.member) };

interface Call {
  caller: { id: string };
  body: z.output<typeof schemas.memberQuery>;
}

export const memberRoutes: Routes = (app, services) => {
  const apply = async (
    { caller, body }: Call,
    change: Change,
    message: string,
  ): Promise<Success<schemas.Member>> => {
    await applyChange(services, caller.id, change);
    void services.outbox.run();
    void services.channel.run();
    return ok(message, await readMember(services, body.email));
  };

  app.get(
    '/admin/users/detail',
    {
      config,
      schema: {
        summary: "A user's grants and payments",
        querystring: schemas.memberQuery,
        response,
      },
    },
    async ({ query }) => ok('User.', await readMember(services, query.email)),
  );

  app.get(
    '/admin/users/export',
    {
      config,
      schema: { summary: 'The users list as .xlsx', querystring: schemas.usersExportQuery },
    },
    ({ query }, reply) => {
      const name = `so-tracker-users-${utcDate(services.now())}.xlsx`;
      return sendWorkbook(reply, name, () => sheetsOfUsers(services, query));
    },
  );

  app.post(
    '/admin/users/ban',
    { config, schema: { summary: 'Ban a user', body: schemas.banRequest, response } },
    (call) => apply(call, ban(services.config, call.body), 'User banned.'),
  );

  app.post(
    '/admin/users/unban',
    { config, schema: { summary: 'Lift a ban', body: schemas.banRequest, response } },
    (call) => apply(call, unban(call.body), 'Ban lifted.'),
  );

  app.post(
    '/admin/users/grant',
    {
      config,
      schema: {
        summary: 'Add days for a payment made another way',
        body: schemas.grantRequest,
        response,
      },
    },
    (call) => apply(call, grantDays(services, call.body), 'Days added.'),
  );

  app.post(
    '/admin/users/take-back',
    { config, schema: { summary: 'Take a grant back', body: schemas.takeBackRequest, response } },
    (call) => apply(call, takeBack(call.body), 'Grant taken back.'),
  );

  app.post(
    '/payment/update-package',
    {
      config,
      schema: {
        summary: "Add a plan's days to a user's",
        headers: updatePackageHeaders,
        body: updatePackageRequest,
        response: { 200: successReply(user) },
      },
    },
    async (call) => {
      const change = grantPlan(call.caller.id, call.body, call.headers['idempotency-key']);
      const { message, data } = await apply(call, change, 'User Plan updated successfully');
      return ok(message, data.user);
    },
  );
};
