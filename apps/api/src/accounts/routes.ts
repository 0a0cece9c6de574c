import { asDownload } from '../http/download.ts';
import { messageReply, ok, successReply } from '../http/replies.ts';
import type { Routes } from '../services.ts';
import { utcDate } from '../time.ts';
import { deleteAccount } from './delete-account.ts';
import { changePassword, resetPassword } from './new-password.ts';
import { readOwnRecord } from './own-record.ts';
import { listProfiles, readProfile } from './profiles.ts';
import * as schemas from './schemas.ts';
import { signIn } from './sign-in.ts';
import { requestCode, startSignUp, verifySignUp } from './sign-up.ts';
import { revokeToken } from './tokens.ts';
import { renameUser } from './users.ts';

export const accountRoutes: Routes = (app, services) => {
  app.post(
    '/auth/register/request-otp',
    {
      config: { access: 'public' },
      schema: {
        summary: 'Start a sign-up, and mail its code',
        body: schemas.signUpRequest,
        response: { 200: successReply(schemas.signUpAttempt) },
      },
    },
    async ({ body, client }) => {
      const attempt_id = await startSignUp(services, body, client);
      return ok('We sent a code to your email.', { attempt_id });
    },
  );

  app.post(
    '/auth/register',
    {
      config: { access: 'public' },
      schema: {
        summary: 'Confirm a sign-up with its code',
        body: schemas.verifyRequest,
        response: { 200: messageReply },
      },
    },
    async ({ body, client }) => {
      await verifySignUp(services, body, client);
      return ok('OTP verified successfully!', null);
    },
  );

  app.post(
    '/auth/auth/request-otp',
    {
      config: { access: 'public' },
      schema: {
        summary: 'Resend a sign-up code, or send a reset code',
        body: schemas.codeRequest,
        response: { 200: messageReply },
      },
    },
    async ({ body, client }) => {
      await requestCode(services, body, client);
      return ok('If that address has an account, a code is on its way.', null);
    },
  );

  app.put(
    '/auth/reset/password',
    {
      config: { access: 'public' },
      schema: {
        summary: 'Set a new password with a reset code',
        body: schemas.resetPasswordRequest,
        response: { 200: messageReply },
      },
    },
    async ({ body, client }) => {
      await resetPassword(services, body, client);
      return ok('Password changed successfully!', null);
    },
  );

  app.post(
    '/auth/login',
    {
      config: { access: 'public' },
      schema: {
        summary: 'Sign in',
        body: schemas.signInRequest,
        response: { 200: successReply(schemas.signedInUser) },
      },
    },
    async ({ body, client }) => ok('Signed in.', await signIn(services, body, client)),
  );

  app.post(
    '/auth/logout',
    { schema: { summary: 'Revoke this token', response: { 200: messageReply } } },
    async ({ caller }) => {
      await revokeToken(services.db, caller.token_hash);
      return ok('Successfully Sign out!', null);
    },
  );

  app.get(
    '/auth/me',
    { schema: { summary: 'The signed-in user', response: { 200: successReply(schemas.user) } } },
    async ({ caller }) => ok('Your account.', await readProfile(services, caller.id)),
  );

  app.put(
    '/auth/change/password',
    {
      schema: {
        summary: 'Change the password',
        body: schemas.changePasswordRequest,
        response: { 200: messageReply },
      },
    },
    async ({ caller, body }) => {
      await changePassword(services, caller, body);
      return ok('Password changed successfully.', null);
    },
  );

  app.put(
    '/auth/update-name',
    {
      schema: {
        summary: 'Change the name',
        body: schemas.updateNameRequest,
        response: { 200: successReply(schemas.user) },
      },
    },
    async ({ caller, body }) => {
      await renameUser(services.db, caller, body);
      return ok('Name updated successfully.', await readProfile(services, caller.id));
    },
  );

  app.get(
    '/auth/account/export',
    { schema: { summary: "All of the caller's record, as a .json file" } },
    async ({ caller }, reply) => {
      const record = await readOwnRecord(services, caller.id);
      const name = `so-tracker-record-${utcDate(services.now())}.json`;
      return asDownload(reply, name, 'application/json; charset=utf-8').send(record);
    },
  );

  app.delete(
    '/auth/account',
    {
      schema: {
        summary: 'Delete the account and its record',
        body: schemas.deleteAccountRequest,
        response: { 200: messageReply },
      },
    },
    async ({ caller, body }) => {
      await deleteAccount(services, caller, body.password);
      return ok('Your account is deleted.', null);
    },
  );

  app.get(
    '/auth/users-list',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'Search and page through users',
        querystring: schemas.usersListQuery,
        response: { 200: schemas.usersListReply },
      },
    },
    async ({ query }) => {
      const { users, total } = await listProfiles(services, query);
      return { ...ok('Users.', users), total, total_pages: Math.ceil(total / query.total_users) };
    },
  );
};
