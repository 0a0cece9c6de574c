import { isIP } from 'node:net';
import type {
  AuthenticatorTransportFuture,
  PublicKeyCredentialRequestOptionsJSON,
} from '@simplewebauthn/server';
import type { z } from 'zod';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Caller } from '../../platform/http/caller.ts';
import type { Services } from '../../platform/services.ts';
import { readSite } from '../../platform/site/site.ts';
import { confirmPassword } from '../confirm-password.ts';
import { addFactor, readFactors, requireSetUp, startSetUp, type Factor } from './factors.ts';
import { t } from './messages.ts';
import type { passkeyRequest, passkeySetUp, passkeyStepRequest } from './schemas.ts';

const MAX_PASSKEYS = 10;
/** ES256 and RS256, of which every authenticator has one. */
const supportedAlgorithmIDs = [-7, -257];

export const passkeyRefused = (): ApiError =>
  new ApiError('passkey_refused', () => t('passkeyRefused'));

const hostOf = (origin: string): string => new URL(origin).hostname;
const isNumeric = (origin: string): boolean => isIP(hostOf(origin).replace(/^\[|]$/g, '')) !== 0;

/** Where the app is served. Browsers give no passkey to a numeric address, but do to localhost. */
function originsOf({ publicUrl, config }: Services): string[] {
  const own = new URL(publicUrl()).origin.replace(
    /\/\/(127\.0\.0\.1|\[::1])(?=:|$)/,
    '//localhost',
  );
  return [own, ...config.CORS_ORIGINS].filter((origin) => !isNumeric(origin));
}

function expectations(services: Services, expectedChallenge: string): Expectations {
  const expectedOrigin = originsOf(services);
  const expectedRPID = expectedOrigin.map(hostOf);
  // The password was the thing that they know, so holding the key is enough.
  return { expectedChallenge, expectedOrigin, expectedRPID, requireUserVerification: false };
}

interface Expectations {
  expectedChallenge: string;
  expectedOrigin: string[];
  expectedRPID: string[];
  requireUserVerification: boolean;
}

function described(factor: Factor): { id: string; transports: AuthenticatorTransportFuture[] } {
  const transports = factor.transports.split(' ').filter(Boolean) as AuthenticatorTransportFuture[];
  return { id: factor.credential_id ?? '', transports };
}

const passkeysIn = (factors: Factor[]): Factor[] =>
  factors.filter(({ kind }) => kind === 'passkey');

export async function startPasskey(
  services: Services,
  caller: Caller,
  password: string,
  origin: string | undefined,
): Promise<z.infer<typeof passkeySetUp>> {
  const user = await confirmPassword(services, caller, password);
  const origins = originsOf(services);
  const [address] = origins;
  if (!address) throw new ApiError('passkeys_unavailable', () => t('passkeysNeedName'));
  if (origin && !origins.includes(origin)) {
    throw new ApiError('passkeys_unavailable', () => t('passkeysElsewhere', { address }));
  }
  const passkeys = passkeysIn(await readFactors(services.db, user.id));
  if (passkeys.length >= MAX_PASSKEYS) {
    throw new ApiError('passkeys_unavailable', () => t('tooManyPasskeys', { max: MAX_PASSKEYS }));
  }
  const { generateRegistrationOptions } = await import('@simplewebauthn/server');
  const options = await generateRegistrationOptions({
    rpName: (await readSite(services)).name,
    rpID: hostOf(origin ?? address),
    userName: user.email,
    userID: new TextEncoder().encode(user.id),
    excludeCredentials: passkeys.map(described),
    supportedAlgorithmIDs,
  });
  return { ticket: await startSetUp(services, user, 'passkey', options.challenge), options };
}

async function readNewKey(
  {
    id,
    response: { clientDataJSON, attestationObject },
  }: z.output<typeof passkeyRequest>['credential'],
  expected: Expectations,
): Promise<Pick<Factor, 'credential_id' | 'secret' | 'counter'>> {
  const { verifyRegistrationResponse } = await import('@simplewebauthn/server');
  const { decodeAttestationObject } = await import('@simplewebauthn/server/helpers');
  // We ask for no attestation. Checking a maker's would fetch addresses that its sender chose.
  const format = decodeAttestationObject(Buffer.from(attestationObject, 'base64url')).get('fmt');
  if (format !== 'none' && format !== 'packed') throw passkeyRefused();
  const response = { clientDataJSON, attestationObject };
  const { registrationInfo } = await verifyRegistrationResponse({
    ...expected,
    supportedAlgorithmIDs,
    response: { id, rawId: id, type: 'public-key', clientExtensionResults: {}, response },
  });
  if (registrationInfo?.credential.id !== id) throw passkeyRefused();
  const { publicKey, counter } = registrationInfo.credential;
  return { credential_id: id, secret: Buffer.from(publicKey).toString('base64url'), counter };
}

export async function finishPasskey(
  services: Services,
  caller: Caller,
  { ticket: named, name, credential }: z.output<typeof passkeyRequest>,
): Promise<string[]> {
  const kind = 'passkey';
  const ticket = await requireSetUp(services, caller, kind, named);
  const key = await readNewKey(credential, expectations(services, ticket.payload)).catch(() => {
    throw passkeyRefused();
  });
  const transports = credential.response.transports?.join(' ') ?? '';
  return addFactor(services, caller, ticket, { kind, name, transports, ...key });
}

/** What the browser needs to sign with one of a user's passkeys, or null if none could work. */
export async function passkeyChallenge(
  services: Services,
  factors: Factor[],
  origin: string | undefined,
): Promise<PublicKeyCredentialRequestOptionsJSON | null> {
  const origins = originsOf(services);
  const address = origins.find((own) => own === origin) ?? origins[0];
  const allowCredentials = passkeysIn(factors).map(described);
  if (!address || allowCredentials.length === 0) return null;
  const { generateAuthenticationOptions } = await import('@simplewebauthn/server');
  return generateAuthenticationOptions({ rpID: hostOf(address), allowCredentials });
}

/** The passkey's new count of signatures, if it signed this challenge for this site. */
export async function checkSignature(
  services: Services,
  factor: Factor,
  challenge: string,
  { id, response }: z.output<typeof passkeyStepRequest>['credential'],
): Promise<number | null> {
  const { verifyAuthenticationResponse } = await import('@simplewebauthn/server');
  const publicKey = Buffer.from(factor.secret, 'base64url');
  const checked = await verifyAuthenticationResponse({
    ...expectations(services, challenge),
    credential: { ...described(factor), publicKey, counter: factor.counter },
    response: { id, rawId: id, type: 'public-key', clientExtensionResults: {}, response },
  }).catch(() => null);
  return checked?.verified ? checked.authenticationInfo.newCounter : null;
}
