import { z } from 'zod';
import { call, type Calls } from '../platform/http/calls.ts';
import { messageReply, ok, successReply } from '../platform/http/replies.ts';
import { MINUTE, SECOND } from '../platform/runtime/time.ts';
import { codeLock } from './codes.ts';
import { listDevices, signOutDevice } from './devices.ts';
import { t } from './messages.ts';
import { startEmailChange } from './new-email.ts';
import {
  changePassword,
  readPasswordLink,
  resetPassword,
  resetPasswordByLink,
} from './new-password.ts';
import * as schemas from './schemas.ts';
import { secondFactorCalls } from './second-factor/calls.ts';
import { requestCode, startSignUp } from './sign-up.ts';
import { revokeToken, revokeTokensOf } from './tokens.ts';
import { setDeviceCookie, visitorOf } from './visitor.ts';

export const accountCalls = {
  'POST /auth/register/request-otp': call({
    access: 'public',
    summary: 'Start a sign-up, and mail its code',
    body: schemas.signUpRequest,
    reply: successReply(schemas.signUpAttempt),
    async handle(request, services) {
      const attempt_id = await startSignUp(services, request.body, request);
      return ok(() => t('codeSent'), { attempt_id });
    },
  }),

  'POST /auth/auth/request-otp': call({
    access: 'public',
    summary: 'Resend a sign-up code, or send a reset code and link',
    body: schemas.codeRequest,
    reply: successReply(schemas.codeWait),
    async handle({ body, client, language }, services) {
      await requestCode(services, body, { client, language });
      const lock = await codeLock(services, body.email);
      if (lock === 0) return ok(() => t('codeMaybeSent'), null);
      const values = { purpose: body.purpose ?? 'any', wait: Math.ceil(lock / MINUTE) };
      return ok(() => t('codeSentLocked', values), { wait_seconds: Math.ceil(lock / SECOND) });
    },
  }),

  'PUT /auth/reset/password': call({
    access: 'public',
    summary: 'Set a new password with a reset code',
    body: schemas.resetPasswordRequest,
    reply: messageReply,
    async handle(request, services, reply) {
      const visitor = visitorOf(request);
      await resetPassword(services, request.body, visitor);
      setDeviceCookie(services, reply, visitor);
      return ok(() => t('passwordReset'), null);
    },
  }),

  'POST /auth/reset/link': call({
    access: 'public',
    summary: 'Whose password a mailed link sets',
    body: schemas.linkRequest,
    reply: successReply(schemas.passwordLink),
    handle: async ({ body }, services) =>
      ok(() => t('linkGood'), await readPasswordLink(services, body.link)),
  }),

  'PUT /auth/reset/link': call({
    access: 'public',
    summary: 'Set a new password with a mailed link',
    body: schemas.linkPasswordRequest,
    reply: messageReply,
    async handle(request, services, reply) {
      const visitor = visitorOf(request);
      await resetPasswordByLink(services, request.body, visitor);
      setDeviceCookie(services, reply, visitor);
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
    takesTurns: true,
    async handle({ caller, body }, services) {
      await changePassword(services, caller, body);
      return ok(() => t('passwordChanged'), null);
    },
  }),

  'POST /auth/email/request-otp': call({
    summary: 'Start a change of address, and mail a code to the new one',
    body: schemas.newEmailRequest,
    reply: messageReply,
    async handle({ caller, body, client }, services) {
      await startEmailChange(services, caller, body, client);
      return ok(() => t('codeSentTo', { email: body.email }), null);
    },
  }),

  'GET /auth/devices': call({
    summary: 'Where the caller is signed in',
    reply: successReply(z.array(schemas.device)),
    handle: async ({ caller }, { db, now }) =>
      ok(() => t('devices'), await listDevices(db, caller.id, now(), caller.token_hash)),
  }),

  'DELETE /auth/devices': call({
    summary: 'Sign one device out',
    body: schemas.deviceRequest,
    reply: messageReply,
    async handle({ caller, body }, { db }) {
      await signOutDevice(db, caller.id, body.id);
      return ok(() => t('deviceSignedOut'), null);
    },
  }),

  'DELETE /auth/devices/others': call({
    summary: 'Sign every other device out',
    reply: messageReply,
    async handle({ caller }, { db }) {
      await revokeTokensOf(db, caller.id, caller.token_hash);
      return ok(() => t('othersSignedOut'), null);
    },
  }),

  ...secondFactorCalls,
} satisfies Calls;
