/** The calls of someone who is not signed in. None sends a credential. */
import useSWR, { type SWRResponse } from 'swr';
import type { ApiError } from '../api-error.ts';
import { api, type Body, type Reply } from '../client.ts';

export type Credentials = Body<'post', '/auth/login'>;
export type SignedIn = Reply<'post', '/auth/login'>['data'];
export type Applicant = Body<'post', '/auth/register/request-otp'>;
export type Attempt = Reply<'post', '/auth/register/request-otp'>['data'];
export type PasswordLink = Reply<'post', '/auth/reset/link'>['data'];
export type CodeWanted = Body<'post', '/auth/auth/request-otp'>;

export async function signIn(body: Credentials): Promise<SignedIn> {
  return (await api.post('/auth/login', { body, token: null })).data;
}

export async function signUp(body: Applicant): Promise<Attempt> {
  return (await api.post('/auth/register/request-otp', { body, token: null })).data;
}

export async function confirmSignUp(body: Body<'post', '/auth/register'>): Promise<SignedIn> {
  return (await api.post('/auth/register', { body, token: null })).data;
}

export async function signInWithCode(body: Body<'post', '/auth/login/code'>): Promise<SignedIn> {
  return (await api.post('/auth/login/code', { body, token: null })).data;
}

export async function signInWithPasskey(
  body: Body<'post', '/auth/login/passkey'>,
): Promise<SignedIn> {
  return (await api.post('/auth/login/passkey', { body, token: null })).data;
}

/** Answers with the server's words if the code has to wait out a lock, else with null. */
export async function requestCode(body: CodeWanted): Promise<string | null> {
  const { data, message } = await api.post('/auth/auth/request-otp', { body, token: null });
  return data ? message : null;
}

/** A POST, to keep the secret out of addresses. Read once, since using the link changes the answer. */
export function usePasswordLink(link: string): SWRResponse<PasswordLink, ApiError> {
  const read = async (): Promise<PasswordLink> =>
    (await api.post('/auth/reset/link', { body: { link }, token: null })).data;
  const once = {
    revalidateOnFocus: false,
    revalidateOnReconnect: false,
    shouldRetryOnError: false,
  };
  return useSWR(link ? ['/auth/reset/link', link] : null, read, once);
}

export async function setPasswordByLink(body: Body<'put', '/auth/reset/link'>): Promise<void> {
  await api.put('/auth/reset/link', { body, token: null });
}

export async function resetPassword(body: Body<'put', '/auth/reset/password'>): Promise<void> {
  await api.put('/auth/reset/password', { body, token: null });
}
