/** The calls of someone who is not signed in. None sends a credential. */
import { api, type Body, type Reply } from '../client.ts';

export type Credentials = Body<'post', '/auth/login'>;
export type SignedIn = Reply<'post', '/auth/login'>['data'];
export type Applicant = Body<'post', '/auth/register/request-otp'>;
export type Attempt = Reply<'post', '/auth/register/request-otp'>['data'];
export type CodeWanted = Body<'post', '/auth/auth/request-otp'>;

export async function signIn(body: Credentials): Promise<SignedIn> {
  return (await api.post('/auth/login', { body, token: null })).data;
}

export async function signUp(body: Applicant): Promise<Attempt> {
  return (await api.post('/auth/register/request-otp', { body, token: null })).data;
}

export async function confirmSignUp(body: Body<'post', '/auth/register'>): Promise<void> {
  await api.post('/auth/register', { body, token: null });
}

export async function requestCode(body: CodeWanted): Promise<void> {
  await api.post('/auth/auth/request-otp', { body, token: null });
}

export async function resetPassword(body: Body<'put', '/auth/reset/password'>): Promise<void> {
  await api.put('/auth/reset/password', { body, token: null });
}
