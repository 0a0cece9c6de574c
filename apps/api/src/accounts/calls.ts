import { call, type Calls } from '../platform/http/calls.ts';
import { messageReply, ok, successReply } from '../platform/http/replies.ts';
import { t } from './messages.ts';
import { changePassword, resetPassword } from './new-password.ts';
import * as schemas from './schemas.ts';
import { requestCode, startSignUp, verifySignUp } from './sign-up.ts';
import { revokeToken } from './tokens.ts';

export const accountCalls = {
  'POST /auth/register/request-otp': call({
    access: 'public',
    summary: 'Start a sign-up, and mail its code',
    body: schemas.signUpRequest,
    reply: successReply(schemas.signUpAttempt),
    async handle({ body, client }, services) {
      const attempt_id = await startSignUp(services, body, client);
      return ok(() => t('codeSent'), { attempt_id });
    },
  }),

  'POST /auth/register': call({
    access: 'public',
    summary: 'Confirm a sign-up with its code',
    body: schemas.verifyRequest,
    reply: messageReply,
    async handle({ body, client }, services) {
      await verifySignUp(services, body, client);
      return ok(() => t('codeAccepted'), null);
    },
  }),

  'POST /auth/auth/request-otp': call({
    access: 'public',
    summary: 'Resend a sign-up code, or send a reset code',
    body: schemas.codeRequest,
    reply: messageReply,
    async handle({ body, client }, services) {
      await requestCode(services, body, client);
      return ok(() => t('codeMaybeSent'), null);
    },
  }),

  'PUT /auth/reset/password': call({
    access: 'public',
    summary: 'Set a new password with a reset code',
    body: schemas.resetPasswordRequest,
    reply: messageReply,
    async handle({ body, client }, services) {
      await resetPassword(services, body, client);
      return ok(() => t('passwordReset'), null);
    },
  }),

  'POST /auth/logout': call({
    summary: 'Revoke this token',
    reply: messageReply,
    async handle({ caller }, services) {
      await revokeToken(services.db, caller.token_hash);
      return ok(() => t('signedOut'), null);
    },
  }),

  'PUT /auth/change/password': call({
    summary: 'Change the password',
    body: schemas.changePasswordRequest,
    reply: messageReply,
    async handle({ caller, body }, services) {
      await changePassword(services, caller, body);
      return ok(() => t('passwordChanged'), null);
    },
  }),
} satisfies Calls;
