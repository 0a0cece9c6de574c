import type { FastifyReply } from 'fastify';
import type { z } from 'zod';
import type { SignedIn } from '../accounts/devices.ts';
import { t as accountText } from '../accounts/messages.ts';
import { signInRequest, verifyRequest } from '../accounts/schemas.ts';
import { codeStepRequest, passkeyStepRequest } from '../accounts/second-factor/schemas.ts';
import { signInWithCode, signInWithPasskey } from '../accounts/second-factor/second-step.ts';
import { signIn } from '../accounts/sign-in.ts';
import { verifySignUp } from '../accounts/sign-up.ts';
import { setDeviceCookie, visitorOf, type Visitor } from '../accounts/visitor.ts';
import { call, type Calls } from '../platform/http/calls.ts';
import { ok, successReply } from '../platform/http/replies.ts';
import type { Services } from '../platform/services.ts';
import { t } from './messages.ts';
import { readProfile } from './profiles.ts';
import { signedInUser } from './schemas.ts';

async function letIn<Body>(
  prove: (services: Services, body: Body, visitor: Visitor) => Promise<SignedIn>,
  request: Parameters<typeof visitorOf>[0] & { body: Body },
  services: Services,
  reply: FastifyReply,
): Promise<z.infer<typeof signedInUser>> {
  const visitor = visitorOf(request);
  const { id, access_token } = await prove(services, request.body, visitor);
  setDeviceCookie(services, reply, visitor);
  return { ...(await readProfile(services, id, request.language)), access_token };
}

/** Every call that gives a token. Each answers with the whole profile beside it. */
export const signInCalls = {
  'POST /auth/login': call({
    access: 'public',
    summary: 'Sign in',
    body: signInRequest,
    reply: successReply(signedInUser),
    handle: async (...given) => ok(() => t('signedIn'), await letIn(signIn, ...given)),
  }),

  'POST /auth/login/code': call({
    access: 'public',
    summary: "Finish a sign-in with the authenticator's code or a recovery code",
    body: codeStepRequest,
    reply: successReply(signedInUser),
    handle: async (...given) => ok(() => t('signedIn'), await letIn(signInWithCode, ...given)),
  }),

  'POST /auth/login/passkey': call({
    access: 'public',
    summary: 'Finish a sign-in with a passkey',
    body: passkeyStepRequest,
    reply: successReply(signedInUser),
    handle: async (...given) => ok(() => t('signedIn'), await letIn(signInWithPasskey, ...given)),
  }),

  'POST /auth/register': call({
    access: 'public',
    summary: 'Confirm a sign-up with its code, and sign in',
    body: verifyRequest,
    reply: successReply(signedInUser),
    handle: async (...given) =>
      ok(() => accountText('codeAccepted'), await letIn(verifySignUp, ...given)),
  }),
} satisfies Calls;
