import { Secret, TOTP } from 'otpauth';
import type { z } from 'zod';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Caller } from '../../platform/http/caller.ts';
import type { Services } from '../../platform/services.ts';
import { readSite } from '../../platform/site/site.ts';
import { confirmPassword } from '../confirm-password.ts';
import { addFactor, requireSetUp, startSetUp } from './factors.ts';
import { t } from './messages.ts';
import type { authenticatorRequest, authenticatorSetUp } from './schemas.ts';

export const wrongCode = (): ApiError => new ApiError('otp_invalid', () => t('wrongCode'));

/** The half-minute that a code belongs to, if that is this one or a neighbour. */
export function stepOf(secret: string, token: string, timestamp: number): number | null {
  const totp = new TOTP({ secret });
  const drift = totp.validate({ token, timestamp, window: 1 });
  return drift === null ? null : totp.counter({ timestamp }) + drift;
}

export async function startAuthenticator(
  services: Services,
  caller: Caller,
  password: string,
): Promise<z.infer<typeof authenticatorSetUp>> {
  const user = await confirmPassword(services, caller, password);
  const { name } = await readSite(services);
  const secret = new Secret({ size: 20 }).base32;
  // Apps split the label at a colon.
  const uri = new TOTP({ issuer: name.replaceAll(':', ''), label: user.email, secret }).toString();
  return { ticket: await startSetUp(services, user, 'authenticator', secret), secret, uri };
}

/** It counts only once a code has shown that the app holds the key. That code is used up too. */
export async function finishAuthenticator(
  services: Services,
  caller: Caller,
  { ticket: named, code }: z.output<typeof authenticatorRequest>,
): Promise<string[]> {
  const kind = 'authenticator';
  const ticket = await requireSetUp(services, caller, kind, named);
  const counter = stepOf(ticket.payload, code, services.now());
  if (counter === null) throw wrongCode();
  const secret = ticket.payload;
  const added = { name: '', secret, counter, credential_id: null, transports: '' };
  return addFactor(services, caller, ticket, { kind, ...added });
}
