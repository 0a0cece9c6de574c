import { z } from 'zod';
import { applyChange } from '../../platform/audit/audit.ts';
import { call, type Calls } from '../../platform/http/calls.ts';
import { messageReply, ok, successReply } from '../../platform/http/replies.ts';
import { passwordRequest } from '../schemas.ts';
import { requireUser } from '../users.ts';
import { finishAuthenticator, startAuthenticator } from './authenticator.ts';
import { liftFactor } from './lost-factor.ts';
import { t } from './messages.ts';
import { readFactorState, removeFactor, renewRecoveryCodes } from './own-factors.ts';
import { finishPasskey, startPasskey } from './passkeys.ts';
import * as schemas from './schemas.ts';
import { hasFactor, readRule, setRule } from './staff-rule.ts';

export const secondFactorCalls = {
  'GET /auth/second-factor': call({
    summary: "The caller's second factors",
    reply: successReply(schemas.factorState),
    handle: async ({ caller }, services) =>
      ok(() => t('state'), await readFactorState(services, caller)),
  }),

  'POST /auth/second-factor/authenticator': call({
    summary: 'Start to add an authenticator app',
    body: passwordRequest,
    reply: successReply(schemas.authenticatorSetUp),
    handle: async ({ caller, body }, services) =>
      ok(() => t('scan'), await startAuthenticator(services, caller, body.password)),
  }),

  'PUT /auth/second-factor/authenticator': call({
    summary: 'Turn the authenticator app on, with its first code',
    body: schemas.authenticatorRequest,
    reply: successReply(schemas.recoveryCodes),
    async handle({ caller, body }, services) {
      const recovery_codes = await finishAuthenticator(services, caller, body);
      return ok(() => t('authenticatorAdded'), { recovery_codes });
    },
  }),

  'POST /auth/second-factor/passkey': call({
    summary: 'Start to add a passkey',
    body: passwordRequest,
    reply: successReply(schemas.passkeySetUp),
    handle: async ({ caller, body, headers }, services) =>
      ok(() => t('create'), await startPasskey(services, caller, body.password, headers.origin)),
  }),

  'PUT /auth/second-factor/passkey': call({
    summary: 'Add the passkey that the browser made',
    body: schemas.passkeyRequest,
    reply: successReply(schemas.recoveryCodes),
    async handle({ caller, body }, services) {
      const recovery_codes = await finishPasskey(services, caller, body);
      return ok(() => t('passkeyAdded'), { recovery_codes });
    },
  }),

  'POST /auth/second-factor/recovery-codes': call({
    summary: 'Replace the recovery codes',
    body: passwordRequest,
    reply: successReply(schemas.recoveryCodes),
    async handle({ caller, body }, services) {
      const recovery_codes = await renewRecoveryCodes(services, caller, body.password);
      return ok(() => t('codesRenewed'), { recovery_codes });
    },
  }),

  'DELETE /auth/second-factor': call({
    summary: 'Remove the authenticator app or a passkey',
    body: schemas.removeRequest,
    reply: messageReply,
    async handle({ caller, body }, services) {
      await removeFactor(services, caller, body);
      return ok(() => t('removed'), null);
    },
  }),

  'GET /admin/second-factor': call({
    access: 'admin',
    summary: 'Whether the staff must have a second factor',
    reply: successReply(schemas.rule),
    handle: async ({ caller }, services) => ok(() => t('rule'), await readRule(services, caller)),
  }),

  'PUT /admin/second-factor': call({
    access: 'admin',
    summary: 'Require a second factor of the staff, or stop',
    body: schemas.ruleRequest,
    reply: successReply(schemas.rule),
    async handle({ caller, body }, services) {
      await applyChange(services, caller.id, setRule(caller, body.is_required));
      const required = String(body.is_required);
      return ok(() => t('ruleSaved', { required }), await readRule(services, caller));
    },
  }),

  'GET /admin/users/second-factor': call({
    access: 'admin',
    summary: 'Whether an account has a second factor',
    query: schemas.accountQuery,
    reply: successReply(z.object({ is_on: z.boolean() })),
    async handle({ query }, { db }) {
      const { id } = await requireUser(db, query.email);
      return ok(() => t('hasFactor'), { is_on: await hasFactor(db, id) });
    },
  }),

  'DELETE /admin/users/second-factor': call({
    access: 'admin',
    summary: 'Remove the second factor of someone who has lost it',
    body: schemas.liftRequest,
    reply: messageReply,
    async handle({ caller, body }, services) {
      await applyChange(services, caller.id, liftFactor(services, caller, body));
      void services.jobs.outbox.run();
      return ok(() => t('lifted'), null);
    },
  }),
} satisfies Calls;
