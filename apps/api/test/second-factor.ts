import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { isoCBOR } from '@simplewebauthn/server/helpers';
import { TOTP } from 'otpauth';
import { PASSWORD, type Client, type TestServer } from './test-server.ts';

/** Turns an authenticator on, and waits until the code that did so is old. */
export async function addAuthenticator(api: TestServer, user: Client) {
  const path = '/auth/second-factor/authenticator';
  const { ticket, secret } = (await user.post(path, { password: PASSWORD })).data;
  const code = (offset = 0) =>
    new TOTP({ secret }).generate({ timestamp: api.services.now() + offset });
  const { data } = await user.put(path, { ticket, code: code() });
  api.wait(90_000);
  return { code, recoveryCodes: data.recovery_codes as string[] };
}

/** The header that a browser sends back after this reply. */
export function cookieOf({ headers }: { headers: Record<string, unknown> }) {
  return { headers: { cookie: String(headers['set-cookie']).split(';')[0] ?? '' } };
}

type Cbor = Parameters<typeof isoCBOR.encode>[0];

const digest = (data: string | Buffer) => createHash('sha256').update(data).digest();
const text = (bytes: Uint8Array) => Buffer.from(bytes).toString('base64url');

/** A passkey in software, which answers as a browser at `origin` would. */
export function softPasskey() {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const id = randomBytes(16);
  const clientData = (type: string, challenge: string, origin: string) =>
    Buffer.from(JSON.stringify({ type, challenge, origin }));
  // The user was present, and the count of signatures stays at zero, as a synced passkey's does.
  const header = (origin: string, flags: number) =>
    Buffer.concat([digest(new URL(origin).hostname), Buffer.from([flags, 0, 0, 0, 0])]);

  return {
    create(challenge: string, origin: string) {
      const { x = '', y = '' } = publicKey.export({ format: 'jwk' });
      const key = new Map<number, Cbor>([
        [1, 2],
        [3, -7],
        [-1, 1],
        [-2, new Uint8Array(Buffer.from(x, 'base64url'))],
        [-3, new Uint8Array(Buffer.from(y, 'base64url'))],
      ]);
      const made = [Buffer.alloc(16), Buffer.from([0, id.length]), id, isoCBOR.encode(key)];
      const attestation = new Map<string, Cbor>([
        ['fmt', 'none'],
        ['attStmt', new Map()],
        ['authData', new Uint8Array(Buffer.concat([header(origin, 0x41), ...made]))],
      ]);
      const response = {
        clientDataJSON: text(clientData('webauthn.create', challenge, origin)),
        attestationObject: text(isoCBOR.encode(attestation)),
      };
      return { id: text(id), response };
    },
    get(challenge: string, origin: string) {
      const [client, own] = [clientData('webauthn.get', challenge, origin), header(origin, 0x01)];
      const signature = text(sign('sha256', Buffer.concat([own, digest(client)]), privateKey));
      const response = { clientDataJSON: text(client), authenticatorData: text(own), signature };
      return { id: text(id), response };
    },
  };
}
