import type { PublicKeyCredentialCreationOptionsJSON } from '@simplewebauthn/browser';
import { currentToken } from '../../session/session-store.ts';
import { setUser } from '../../session/use-user.ts';
import { api, type Body, type Reply } from '../client.ts';
import { useRead, type Read } from '../use-api.ts';

export type FactorState = Reply<'get', '/auth/second-factor'>['data'];
export type Factor = FactorState['factors'][number];
export type AuthenticatorKey = Reply<'post', '/auth/second-factor/authenticator'>['data'];
export type Device = Reply<'get', '/auth/devices'>['data'][number];
/** The server's words for what was done, and the recovery codes if that made new ones. */
export type Secured = Reply<'post', '/auth/second-factor/recovery-codes'>;

export const useFactors = (): Read<'/auth/second-factor'> => useRead('/auth/second-factor');
export const useDevices = (): Read<'/auth/devices'> => useRead('/auth/devices');

export async function startAuthenticator(password: string): Promise<AuthenticatorKey> {
  return (await api.post('/auth/second-factor/authenticator', { body: { password } })).data;
}

export function confirmAuthenticator(ticket: string, code: string): Promise<Secured> {
  return api.put('/auth/second-factor/authenticator', { body: { ticket, code } });
}

export async function startPasskey(
  password: string,
): Promise<{ ticket: string; options: PublicKeyCredentialCreationOptionsJSON }> {
  const { data } = await api.post('/auth/second-factor/passkey', { body: { password } });
  return { ticket: data.ticket, options: data.options as PublicKeyCredentialCreationOptionsJSON };
}

export function confirmPasskey(body: Body<'put', '/auth/second-factor/passkey'>): Promise<Secured> {
  return api.put('/auth/second-factor/passkey', { body });
}

export function renewRecoveryCodes(password: string): Promise<Secured> {
  return api.post('/auth/second-factor/recovery-codes', { body: { password } });
}

export async function removeFactor(id: string, password: string): Promise<string> {
  return (await api.delete('/auth/second-factor', { body: { id, password } })).message;
}

export async function signOutDevice(id: string): Promise<string> {
  return (await api.delete('/auth/devices', { body: { id } })).message;
}

export async function signOutOtherDevices(): Promise<string> {
  return (await api.delete('/auth/devices/others')).message;
}

export async function startEmailChange(
  body: Body<'post', '/auth/email/request-otp'>,
): Promise<void> {
  await api.post('/auth/email/request-otp', { body });
}

export async function confirmEmailChange(body: Body<'put', '/auth/email'>): Promise<string> {
  const token = currentToken();
  const { data, message } = await api.put('/auth/email', { body, token });
  await setUser(token, data);
  return message;
}
